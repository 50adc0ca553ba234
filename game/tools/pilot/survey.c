#include "game/tools/pilot/survey.h"

#include "engine/host/machine.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/scene.h"

enum {
    FLICKER_PERIOD = 7 /* odd, because the sprites' order alternates */
};

static void survey_tick(stage_survey *stage, bool died) {
    stage->deaths += died;
    if (scene.ticks % FLICKER_PERIOD == 0) {
        flicker_add(&stage->flicker);
    }
    if (boss.step == BOSS_FIGHTS && !boss.phase.is_midboss) {
        phase_survey *phase = &stage->phases[boss.phase.number];
        phase->deaths += died;
        phase->ticks++;
        phase->dense_ticks += bullet_count >= SURVEY_DENSE_BULLETS;
        phase->most_bullets = MAX(phase->most_bullets, bullet_count);
    }
}

static void start_run(const survey_plan *plan, uint16_t seed) {
    machine_power_on(&(game_setup_state){.seed = seed,
                                         .start = plan->stage ? START_PRACTICE : START_RUN,
                                         .stage = (uint8_t)MAX(plan->stage - 1, 0),
                                         .difficulty = plan->difficulty,
                                         .ship = plan->ship});
}

/* Off the stage it taps FIRE, which hurries a card or a tally and takes a continue. */
static void fly_a_tick(pilot *flyer, int tick) {
    button_mask down = pilot_fly(flyer);
    machine_tick(down || tick % 2 ? down : BUTTON_FIRE);
}

static void survey_run(game_survey *survey, const survey_plan *plan, uint16_t seed) {
    g_autoptr(pilot) flyer = pilot_new(plan->skill, seed);
    start_run(plan, seed);
    for (int tick = 0; run.phase == RUN_PLAYING; tick++) {
        if (tick == PILOT_TICK_LIMIT) {
            survey->stuck_stage = run.stage + 1;
            return;
        }
        stage_survey *stage = &survey->stages[run.stage];
        stage_record before = run.record;
        uint32_t points = machine_score();
        run.lives = STARTING_LIVES;
        fly_a_tick(flyer, tick);
        stage->points += machine_score() - points;
        if (scene.current == SCENE_STAGE || scene.current == SCENE_BOSS) {
            stage->outwitted += run.record.outwitted - before.outwitted;
            survey_tick(stage, run.record.deaths != before.deaths);
        }
    }
}

game_survey survey_game(const survey_plan *plan) {
    game_survey survey = {.runs = plan->runs};
    for (int seed = 1; seed <= plan->runs && !survey.stuck_stage; seed++) {
        survey_run(&survey, plan, (uint16_t)seed);
    }
    return survey;
}

long survey_points(const game_survey *survey) {
    long points = 0;
    for (int i = 0; i < stages_count(); i++) {
        points += survey->stages[i].points;
    }
    return points;
}

static int continues_to_clear(const survey_plan *plan, uint16_t seed) {
    g_autoptr(pilot) flyer = pilot_new(plan->skill, seed);
    start_run(plan, seed);
    for (int tick = 0; run.phase == RUN_PLAYING && tick < PILOT_TICK_LIMIT; tick++) {
        fly_a_tick(flyer, tick);
    }
    return run.phase == RUN_CLEARED ? run.continues_used : SURVEY_NOT_CLEARED;
}

clear_survey survey_clears(const survey_plan *plan) {
    clear_survey survey = {0};
    for (int seed = 1; seed <= plan->runs; seed++) {
        survey.by_continues[continues_to_clear(plan, (uint16_t)seed)]++;
    }
    return survey;
}
