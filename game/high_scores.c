#include "game/high_scores.h"

#include "game/game.h"
#include "game/run.h"
#include "game/stages.h"

#include <string.h>

high_scores_state high_scores;

/* The aim methods hold the table until someone beats them, the most accurate first. */
static const high_score defaults[HIGH_SCORE_COUNT] = {
    {{{0, 2, 0, 0, 0, 0, 0}}, {'X', 'C', 'T'}, 4, DIFFICULTY_NORMAL},
    {{{0, 1, 5, 0, 0, 0, 0}}, {'L', 'O', 'G'}, 3, DIFFICULTY_NORMAL},
    {{{0, 1, 0, 0, 0, 0, 0}}, {'P', 'Y', 'T'}, 3, DIFFICULTY_NORMAL},
    {{{0, 0, 7, 5, 0, 0, 0}}, {'F', 'I', 'N'}, 2, DIFFICULTY_NORMAL},
    {{{0, 0, 5, 0, 0, 0, 0}}, {'R', 'A', 'T'}, 1, DIFFICULTY_NORMAL},
    {{{0, 0, 3, 0, 0, 0, 0}}, {'Q', 'T', 'R'}, 1, DIFFICULTY_NORMAL},
    {{{0, 0, 2, 0, 0, 0, 0}}, {'R', 'D', 'R'}, 0, DIFFICULTY_NORMAL},
    {{{0, 0, 1, 0, 0, 0, 0}}, {'R', 'N', 'D'}, 0, DIFFICULTY_NORMAL},
};

void high_scores_set_defaults(void) {
    memcpy(high_scores.entries, defaults, sizeof defaults);
    high_scores.newest = 0;
}

/* A tie goes below the score that was there first. */
uint8_t high_scores_place(const score *points) {
    uint8_t place = 0;
    while (place < HIGH_SCORE_COUNT &&
           memcmp(points->digits, high_scores.entries[place].points.digits, SCORE_DIGITS) <= 0) {
        place++;
    }
    return place;
}

void high_scores_describe_run(high_score *entry) {
    memcpy(&entry->points, &run.points, sizeof run.points);
    memset(entry->initials, NO_INITIAL, INITIALS_LENGTH);
    entry->stage = run.phase == RUN_CLEARED ? STAGE_CLEARED : run.stage;
    entry->difficulty = game_setup.difficulty;
}

void high_scores_insert(const high_score *entry) {
    uint8_t place = high_scores_place(&entry->points);
    if (place == HIGH_SCORE_COUNT) {
        return;
    }
    for (uint8_t below = HIGH_SCORE_COUNT - 1; below > place; below--) {
        memcpy(&high_scores.entries[below], &high_scores.entries[below - 1], sizeof *entry);
    }
    memcpy(&high_scores.entries[place], entry, sizeof *entry);
    high_scores.newest = place + 1;
    high_scores.inserts++;
}
