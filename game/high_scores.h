/* The high-score table, best first. It is kept across restarts; the desktop also stores it. */
#ifndef GAME_HIGH_SCORES_H
#define GAME_HIGH_SCORES_H

#include "game/score.h"
#include "game/stages.h"

#define HIGH_SCORE_COUNT 8
#define INITIALS_LENGTH 3
#define NO_INITIAL '-'

typedef struct {
    score points;
    char initials[INITIALS_LENGTH]; /* A to Z, 0 to 9, '.' or '-'; not terminated */
    uint8_t stage;                  /* reached, from 0; or STAGE_CLEARED */
    uint8_t difficulty;
} high_score;

typedef struct {
    high_score entries[HIGH_SCORE_COUNT];
    uint8_t newest;  /* 1 + the place that high_scores_insert last filled, or 0 */
    uint8_t inserts; /* counts them, so that the desktop sees when to store */
} high_scores_state;

extern high_scores_state high_scores;

void high_scores_set_defaults(void);

/* The place that these points would take, from 0; HIGH_SCORE_COUNT if none. */
uint8_t high_scores_place(const score *points);

/* The entry of the run as it stands, unsigned. */
void high_scores_describe_run(high_score *entry);

void high_scores_insert(const high_score *entry);

#endif
