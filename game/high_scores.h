/* The high scores: a table for each difficulty, best first. They are kept across restarts, and the
 * desktop also stores them. */
#ifndef GAME_HIGH_SCORES_H
#define GAME_HIGH_SCORES_H

#include "game/game.h"
#include "game/score.h"
#include "game/ships.h"

#define HIGH_SCORE_COUNT 8 /* in one table */
#define HIGH_SCORE_TOTAL (DIFFICULTY_COUNT * HIGH_SCORE_COUNT)
#define INITIALS_LENGTH 3
#define NO_INITIAL '-'

typedef struct {
    score points;
    char initials[INITIALS_LENGTH]; /* A to Z, 0 to 9, '.' or '-'; not terminated */
    uint8_t stage;                  /* reached, from 0; STAGE_CLEARED for a cleared game */
    uint8_t difficulty;
    uint8_t ship;
} high_score;

typedef struct {
    high_score entries[HIGH_SCORE_TOTAL]; /* the tables, in the order of DIFFICULTY_... */
    uint8_t newest;  /* 1 + the entry that high_scores_insert last filled, or 0 */
    uint8_t inserts; /* counts them, so that the desktop sees when to store */
} high_scores_state;

extern high_scores_state high_scores;

#define high_scores_table(difficulty)                                                              \
    (&high_scores.entries[(uint8_t)((difficulty) * HIGH_SCORE_COUNT)])

void high_scores_set_defaults(void);

/* The place that these points would take at game_setup's difficulty, from 0; HIGH_SCORE_COUNT if
 * none. */
uint8_t high_scores_place(const score *points);

/* The entry of the run as it stands, unsigned. */
void high_scores_describe_run(high_score *entry);

/* Into the table of the entry's difficulty. */
void high_scores_insert(const high_score *entry);

#endif
