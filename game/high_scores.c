#include "game/high_scores.h"

#include "game/run.h"
#include "game/stages.h"

#include <string.h>

high_scores_state high_scores;

/* The aim methods hold each table until someone beats them, the most accurate first. */
static const high_score defaults[HIGH_SCORE_COUNT] = {
    {{{0, 2, 0, 0, 0, 0, 0}}, {'X', 'C', 'T'}, 4, 0, SHIP_THETA},
    {{{0, 1, 5, 0, 0, 0, 0}}, {'L', 'O', 'G'}, 3, 0, SHIP_SIGMA},
    {{{0, 1, 0, 0, 0, 0, 0}}, {'P', 'Y', 'T'}, 3, 0, SHIP_DELTA},
    {{{0, 0, 7, 5, 0, 0, 0}}, {'F', 'I', 'N'}, 2, 0, SHIP_SIGMA},
    {{{0, 0, 5, 0, 0, 0, 0}}, {'R', 'A', 'T'}, 1, 0, SHIP_DELTA},
    {{{0, 0, 3, 0, 0, 0, 0}}, {'Q', 'T', 'R'}, 1, 0, SHIP_SIGMA},
    {{{0, 0, 2, 0, 0, 0, 0}}, {'R', 'D', 'R'}, 0, 0, SHIP_THETA},
    {{{0, 0, 1, 0, 0, 0, 0}}, {'R', 'N', 'D'}, 0, 0, SHIP_THETA},
};

void high_scores_set_defaults(void) {
    for (uint8_t i = 0; i != HIGH_SCORE_TOTAL; i++) {
        memcpy(&high_scores.entries[i], &defaults[i % HIGH_SCORE_COUNT], sizeof *defaults);
        high_scores.entries[i].difficulty = i / HIGH_SCORE_COUNT;
    }
    high_scores.newest = 0;
}

/* A tie goes below the score that was there first. */
static uint8_t place_in(const high_score *table, const score *points) {
    uint8_t place = 0;
    while (place < HIGH_SCORE_COUNT &&
           memcmp(points->digits, table[place].points.digits, SCORE_DIGITS) <= 0) {
        place++;
    }
    return place;
}

uint8_t high_scores_place(const score *points) {
    return place_in(high_scores_table(game_setup.difficulty), points);
}

void high_scores_describe_run(high_score *entry) {
    memcpy(&entry->points, &run.points, sizeof run.points);
    memset(entry->initials, NO_INITIAL, INITIALS_LENGTH);
    entry->stage = run.phase == RUN_CLEARED ? STAGE_CLEARED : run.stage;
    entry->difficulty = game_setup.difficulty;
    entry->ship = game_setup.ship;
}

void high_scores_insert(const high_score *entry) {
    high_score *table = high_scores_table(entry->difficulty);
    uint8_t place = place_in(table, &entry->points);
    if (place == HIGH_SCORE_COUNT) {
        return;
    }
    for (uint8_t below = HIGH_SCORE_COUNT - 1; below > place; below--) {
        memcpy(&table[below], &table[below - 1], sizeof *entry);
    }
    memcpy(&table[place], entry, sizeof *entry);
    high_scores.newest = (uint8_t)(entry->difficulty * HIGH_SCORE_COUNT + place + 1);
    high_scores.inserts++;
}
