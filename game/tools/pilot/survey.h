/* Measures the game by having a pilot fly it many times. */
#ifndef PILOT_SURVEY_H
#define PILOT_SURVEY_H

#include "game/game.h"
#include "game/run.h"
#include "game/stages.h"
#include "game/tools/pilot/flicker.h"
#include "game/tools/pilot/pilot.h"

#define SURVEY_RUNS 50
#define SURVEY_PHASES 16
#define SURVEY_DENSE_BULLETS 64

typedef struct {
    const pilot_skill *skill;
    int runs;  /* one for each seed from 1 */
    int stage; /* from 1, to fly that one alone; or 0 for the whole game */
    uint8_t difficulty;
    uint8_t ship;
} survey_plan;

/* Sums over all the runs. */
typedef struct {
    int deaths;
    int ticks;
    int dense_ticks; /* with at least SURVEY_DENSE_BULLETS live */
    int most_bullets;
} phase_survey;

typedef struct {
    int deaths; /* the boss's included */
    int outwitted;
    long points; /* the tally's included */
    flicker_count flicker;
    phase_survey phases[SURVEY_PHASES];
} stage_survey;

typedef struct {
    int runs;
    int stuck_stage; /* from 1: where a run reached PILOT_TICK_LIMIT, which ends the survey; or 0 */
    stage_survey stages[STAGE_LIMIT];
} game_survey;

/* Every lost ship is replaced, so that all stages are flown with the weapons that the earlier ones
 * gave. */
game_survey survey_game(const survey_plan *plan);

long survey_points(const game_survey *survey);

#define SURVEY_NOT_CLEARED (RUN_CONTINUES + 1)

typedef struct {
    int by_continues[SURVEY_NOT_CLEARED + 1]; /* runs, by the continues that they needed */
} clear_survey;

/* The same seeds, with only the ships that the game gives. */
clear_survey survey_clears(const survey_plan *plan);

#endif
