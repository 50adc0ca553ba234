/* Measures the game by having a pilot fly it many times. */
#ifndef PILOT_SURVEY_H
#define PILOT_SURVEY_H

#include "engine/replay/replay.h"
#include "game/game.h"
#include "game/run.h"
#include "game/stages.h"
#include "game/tools/fights/fights.h"
#include "game/tools/pilot/flicker.h"
#include "game/tools/pilot/pilot.h"

#define SURVEY_RUNS 50

typedef struct {
    const pilot_skill *skill; /* the ace flies as it records: it goes back whenever it dies */
    int runs;                 /* one for each seed from 1 */
    int stage;                /* from 1, to fly that one alone; or 0 for the whole game */
    uint8_t difficulty;
    uint8_t ship;
} survey_plan;

/* Sums over all the runs. */
typedef struct {
    int deaths; /* the fights' included */
    int outwitted;
    int bombs;
    long points; /* the tally's included */
    flicker_count flicker;
    int ticks;
    int empty_ticks;               /* with neither an enemy nor a bullet */
    int boss_ticks[UINT8_MAX + 1]; /* by bullet_count, from the boss's warning to its death's end */
} stage_survey;

typedef struct {
    int runs;
    stage_survey stages[STAGE_LIMIT];
    GPtrArray *phases; /* of fight_phase, in the order of play */
} game_survey;

/* Every lost ship is replaced, so that all stages are flown with the weapons that the earlier ones
 * gave. NULL, with an error, if a run cannot be finished. */
game_survey *survey_game(const survey_plan *plan, GError **error);

game_survey *survey_replay(const replay *flight);

void survey_free(game_survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(game_survey, survey_free)

/* Over the boss ticks of `count` stages. */
int survey_median_boss_bullets(const stage_survey *stages, int count);

long survey_points(const game_survey *survey);

#define SURVEY_NOT_CLEARED (RUN_CONTINUES + 1)

typedef struct {
    int by_continues[SURVEY_NOT_CLEARED + 1]; /* runs, by the continues that they needed */
} clear_survey;

/* The same seeds, with only the ships that the game gives. */
clear_survey survey_clears(const survey_plan *plan);

#endif
