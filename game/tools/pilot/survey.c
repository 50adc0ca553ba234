#include "game/tools/pilot/survey.h"

#include "engine/core/field/cover.h"
#include "engine/host/machine.h"
#include "engine/text/text.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/tools/pilot/record.h"

enum {
    FLICKER_PERIOD = 7 /* odd, because the sprites' order alternates */
};

/* A boss that is dying is no longer an enemy. */
static bool is_empty(void) {
    if (bullet_total || lasers.lines ||
        (cover.shown_rows && boss.step >= BOSS_ARRIVES && boss.step < BOSS_DIES)) {
        return false;
    }
    for (const actor *one = &actors[FIRST_ENEMY]; one < &actors[FIRST_BULLET]; one++) {
        if ((one->traits.flags & ACTOR_TARGET) && PIXEL(one->mover.y) < SCREEN_HEIGHT) {
            return false;
        }
    }
    return true;
}

static void survey_tick(game_survey *survey, button_mask down) {
    stage_survey *stage = &survey->stages[run.stage];
    run_state before = run;
    uint32_t points = machine_score();
    fights_play_tick(survey->phases, down);
    if (before.phase == RUN_PLAYING) {
        stage->points += (long)machine_score() - points;
    }
    if (scene.current != SCENE_STAGE && scene.current != SCENE_BOSS) {
        return;
    }
    if (scene.ticks) {
        stage->outwitted += run.record.outwitted - before.record.outwitted;
        stage->deaths += run.record.deaths != before.record.deaths;
        stage->bombs += run.bombs < before.bombs && (down & BUTTON_BOMB);
    }
    stage->ticks++;
    stage->empty_ticks += is_empty();
    stage->boss_ticks[bullet_count] += scene.current == SCENE_BOSS;
    if (scene.ticks % FLICKER_PERIOD == 0) {
        flicker_add(&stage->flicker);
    }
}

static game_setup_state setup_of(const survey_plan *plan, int seed) {
    return (game_setup_state){.seed = (uint16_t)seed,
                              .start = plan->stage ? START_PRACTICE : START_RUN,
                              .stage = (uint8_t)MAX(plan->stage - 1, 0),
                              .difficulty = plan->difficulty,
                              .ship = plan->ship};
}

/* Off the stage it taps FIRE, which hurries a card or a tally and takes a continue. */
static button_mask next_buttons(pilot *flyer, int tick) {
    button_mask down = pilot_fly(flyer);
    bool flying = scene.current == SCENE_STAGE || scene.current == SCENE_BOSS;
    return flying || tick % 2 ? down : BUTTON_FIRE;
}

static bool add_run(game_survey *survey, const pilot_skill *skill, const game_setup_state *setup,
                    GError **error) {
    g_autoptr(pilot) flyer = pilot_new(skill, setup->seed);
    machine_power_on(setup);
    for (int tick = 0; run.phase == RUN_PLAYING; tick++) {
        if (tick == PILOT_TICK_LIMIT) {
            g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                        "stage %d did not end within an hour of play", run.stage + 1);
            return false;
        }
        run.lives = STARTING_LIVES;
        survey_tick(survey, next_buttons(flyer, tick));
    }
    return true;
}

static void add_replay(game_survey *survey, const replay *flight) {
    machine_power_on(&flight->setup);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        survey_tick(survey, replay_buttons(flight, tick));
    }
}

static bool add_recorded_run(game_survey *survey, const game_setup_state *setup, GError **error) {
    g_autoptr(replay) flight = record_run(setup, error);
    if (flight) {
        add_replay(survey, flight);
    }
    return flight;
}

static game_survey *survey_new(int runs) {
    game_survey *survey = g_new0(game_survey, 1);
    survey->runs = runs;
    survey->phases = fights_new();
    return survey;
}

void survey_free(game_survey *survey) {
    g_ptr_array_unref(survey->phases);
    g_free(survey);
}

game_survey *survey_game(const survey_plan *plan, GError **error) {
    game_survey *survey = survey_new(plan->runs);
    for (int seed = 1; seed <= plan->runs; seed++) {
        game_setup_state setup = setup_of(plan, seed);
        if (plan->skill == &pilot_ace ? !add_recorded_run(survey, &setup, error)
                                      : !add_run(survey, plan->skill, &setup, error)) {
            survey_free(survey);
            return NULL;
        }
    }
    return survey;
}

game_survey *survey_replay(const replay *flight) {
    game_survey *survey = survey_new(1);
    add_replay(survey, flight);
    return survey;
}

static int boss_ticks_up_to(const stage_survey *stages, int count, int most_bullets) {
    int ticks = 0;
    for (int i = 0; i < count; i++) {
        for (int bullets = 0; bullets <= most_bullets; bullets++) {
            ticks += stages[i].boss_ticks[bullets];
        }
    }
    return ticks;
}

int survey_median_boss_bullets(const stage_survey *stages, int count) {
    int all = boss_ticks_up_to(stages, count, UINT8_MAX);
    int median = 0;
    while (2 * boss_ticks_up_to(stages, count, median) < all) {
        median++;
    }
    return median;
}

long survey_points(const game_survey *survey) {
    long points = 0;
    for (int i = 0; i < stages_count(); i++) {
        points += survey->stages[i].points;
    }
    return points;
}

static int continues_to_clear(const survey_plan *plan, int seed) {
    game_setup_state setup = setup_of(plan, seed);
    g_autoptr(pilot) flyer = pilot_new(plan->skill, setup.seed);
    machine_power_on(&setup);
    for (int tick = 0; run.phase == RUN_PLAYING && tick < PILOT_TICK_LIMIT; tick++) {
        machine_tick(next_buttons(flyer, tick));
    }
    return run.phase == RUN_CLEARED ? run.continues_used : SURVEY_NOT_CLEARED;
}

clear_survey survey_clears(const survey_plan *plan) {
    clear_survey survey = {0};
    for (int seed = 1; seed <= plan->runs; seed++) {
        survey.by_continues[continues_to_clear(plan, seed)]++;
    }
    return survey;
}
