#include "game/tools/pilot/survey.h"

#include "engine/host/machine.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/tools/pilot/pilot.h"

enum {
    FLICKER_PERIOD = 7 /* odd, because the sprites' order alternates */
};

static void survey_tick(stage_survey *stage, bool died) {
    stage->deaths += died;
    if (scene.ticks % FLICKER_PERIOD == 0) {
        flicker_add(&stage->flicker);
    }
    if (boss.step == BOSS_FIGHTS) {
        phase_survey *phase = &stage->phases[boss.phase_number];
        phase->deaths += died;
        phase->ticks++;
        phase->dense_ticks += bullet_count >= SURVEY_DENSE_BULLETS;
        phase->most_bullets = MAX(phase->most_bullets, bullet_count);
    }
}

static void start_run(uint8_t difficulty, uint16_t seed) {
    machine_power_on(
        &(game_setup_state){.seed = seed, .start = START_RUN, .difficulty = difficulty});
}

static void survey_run(game_survey *survey, uint8_t difficulty, uint16_t seed) {
    g_autoptr(pilot) flyer = pilot_new(&pilot_fair, seed);
    start_run(difficulty, seed);
    for (int tick = 0; run.phase == RUN_PLAYING; tick++) {
        if (tick == PILOT_TICK_LIMIT) {
            survey->stuck_stage = run.stage + 1;
            return;
        }
        uint8_t deaths = run.record.deaths;
        run.lives = STARTING_LIVES;
        machine_tick(pilot_fly(flyer));
        if (scene.current == SCENE_STAGE || scene.current == SCENE_BOSS) {
            survey_tick(&survey->stages[run.stage], run.record.deaths != deaths);
        }
    }
}

game_survey survey_game(uint8_t difficulty, int runs) {
    game_survey survey = {.runs = runs};
    for (int seed = 1; seed <= runs && !survey.stuck_stage; seed++) {
        survey_run(&survey, difficulty, (uint16_t)seed);
    }
    return survey;
}

static int continues_to_clear(uint8_t difficulty, uint16_t seed) {
    g_autoptr(pilot) flyer = pilot_new(&pilot_fair, seed);
    start_run(difficulty, seed);
    for (int tick = 0; run.phase == RUN_PLAYING && tick < PILOT_TICK_LIMIT; tick++) {
        button_mask down = pilot_fly(flyer);
        machine_tick(scene.current == SCENE_GAME_OVER && tick % 2 ? BUTTON_FIRE : down);
    }
    return run.phase == RUN_CLEARED ? run.continues_used : SURVEY_NOT_CLEARED;
}

clear_survey survey_clears(uint8_t difficulty, int runs) {
    clear_survey survey = {0};
    for (int seed = 1; seed <= runs; seed++) {
        survey.by_continues[continues_to_clear(difficulty, (uint16_t)seed)]++;
    }
    return survey;
}
