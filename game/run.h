/* One run: what the player has and has done, from the first card to the ending or game over. */
#ifndef GAME_RUN_H
#define GAME_RUN_H

#include "game/score.h"
#include "game/ships.h"

#include <stdbool.h>

enum {
    RUN_NONE, /* title, lab, storm */
    RUN_PLAYING,
    RUN_LOST,
    RUN_CLEARED
};

/* How the latest phase of a boss or mid-boss stands. */
enum {
    PHASE_BEGUN,
    PHASE_ENDED,
    PHASE_CLEAN /* ended in time, with no death and no bomb */
};

#define RUN_CONTINUES 3

/* What the tally after a stage counts. */
typedef struct {
    uint16_t kills;
    uint16_t grazes;
    uint16_t outwitted;
    uint8_t best_boost; /* the highest multiplier, less 1 */
    uint8_t deaths;
    uint8_t boss_seconds_left;
    uint8_t unused;
} stage_record;

typedef struct {
    stage_record record;
    score points;
    uint8_t phase; /* RUN_... */
    uint8_t stage; /* from 0 */
    uint8_t lives; /* the ship in play included */
    uint8_t bombs;
    uint8_t weapons[WEAPON_COUNT]; /* levels */
    uint8_t continues_used;
    uint8_t extra_lives_won;
    uint8_t boss_phase;       /* PHASE_... */
    uint8_t boss_phase_steps; /* counts each time that it is set, for the practice records */
    uint8_t aim;              /* as game_setup.aim; TAB changes it */
    bool unranked; /* practice, the demo, a late start or a forced aim method: no high score */
} run_state;

extern run_state run;

/* The method that an enemy with this one of its own is to use. */
#define run_method(own) (run.aim ? run.aim - 1 : (own))

/* Whether game_setup passes over the first stage's beginning, and so its card. */
bool run_starts_late(void);

/* Starts the run that game_setup describes. */
void run_begin(void);

/* Clears the record for run.stage. */
void run_begin_stage(void);

/* Spends a continue: a fresh ship and a score of 0, at the same stage. */
void run_continue(void);

/* Adds points as score_add does, and gives the extra lives that they earn. */
void run_award(uint8_t amount, uint8_t place);

#endif
