/* After a change of rules or waves, scripts/record-replays.sh makes the game be won again. If a
 * figure is then missed, `pilot stages --ace` helps to tune the stage. */
#include "engine/core/field/field.h"
#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/rules.h"
#include "game/scene.h"
#include "game/tools/pilot/survey.h"
#include "tests/unit.h"

enum {
    NORMAL_MEDIAN = 60, /* bullets */
    HARD_MEDIAN = 90,
    WAIT_PERCENT_LIMIT = 2,
    EMPTY_PERCENT_LIMIT = 10,
    SCREEN_IS_ON = 0x40, /* in VDP_CONTROL */
    PILOT_BUTTONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FIRE |
                    BUTTON_BOMB | BUTTON_SLOW
};

static const uint8_t ships[DIFFICULTY_COUNT] = {[DIFFICULTY_EASY] = SHIP_SIGMA,
                                                [DIFFICULTY_NORMAL] = SHIP_THETA,
                                                [DIFFICULTY_HARD] = SHIP_DELTA};

static replay *flights[DIFFICULTY_COUNT];
static game_survey *surveys[DIFFICULTY_COUNT];

static int load(void **state G_GNUC_UNUSED) {
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        g_autofree char *path =
            g_strdup_printf(SOURCE_DIR "/tests/replays/%s.twr", difficulty_names[level]);
        flights[level] = replay_load(path, NULL);
        assert_non_null(flights[level]);
        surveys[level] = survey_replay(flights[level]);
    }
    return 0;
}

static void assert_wins(int level) {
    const replay *flight = flights[level];
    int tallies = 0;
    bool ended = false;
    assert_int_equal(SETUP_OF(flight)->start, START_TITLE);
    machine_power_on(&flight->setup);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        uint8_t before = scene.current;
        assert_int_equal(replay_buttons(flight, tick) & ~PILOT_BUTTONS, 0);
        machine_tick(replay_buttons(flight, tick));
        if (scene.current == SCENE_GAME_OVER) {
            fail_msg("%s is lost at tick %u: run scripts/record-replays.sh",
                     difficulty_names[level], tick);
        }
        assert_true(run.lives < STOCK_LIMIT);
        tallies += scene.current == SCENE_TALLY && before != SCENE_TALLY;
        ended |= before == SCENE_ENDING && scene.current != SCENE_ENDING;
    }
    assert_int_equal(tallies, stages_count());
    assert_true(ended);
    assert_int_equal(game_setup.difficulty, level);
    assert_int_equal(game_setup.ship, ships[level]);
    assert_int_equal(run.phase, RUN_CLEARED);
    assert_int_equal(run.continues_used, 0);
    assert_false(run.unranked);
}

static void each_clears_the_game_with_no_continue_and_few_spare_ships(void **state G_GNUC_UNUSED) {
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        assert_wins(level);
    }
}

static int median_boss_bullets(int level) {
    int median = survey_median_boss_bullets(surveys[level]->stages, stages_count());
    print_message("%s: %d bullets in the median boss tick\n", difficulty_names[level], median);
    return median;
}

static void the_median_boss_tick_is_dense(void **state G_GNUC_UNUSED) {
    assert_in_range(median_boss_bullets(DIFFICULTY_NORMAL), NORMAL_MEDIAN, UINT8_MAX);
    assert_in_range(median_boss_bullets(DIFFICULTY_HARD), HARD_MEDIAN, UINT8_MAX);
}

static void a_gun_seldom_waits_in_any_phase(void **state G_GNUC_UNUSED) {
    int faults = 0;
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        for (guint i = 0; i < surveys[level]->phases->len; i++) {
            const fight_phase *phase = surveys[level]->phases->pdata[i];
            if (100 * phase->gun_waits >= WAIT_PERCENT_LIMIT * phase->bullets->len) {
                print_error("%s, stage %d, \"%s\": a gun waited in %u of %u ticks\n",
                            difficulty_names[level], phase->stage + 1, phase->name,
                            phase->gun_waits, phase->bullets->len);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

static void every_phase_is_denser_on_hard_than_on_normal(void **state G_GNUC_UNUSED) {
    const GPtrArray *normal = surveys[DIFFICULTY_NORMAL]->phases;
    const GPtrArray *hard = surveys[DIFFICULTY_HARD]->phases;
    int faults = 0;
    assert_int_equal(normal->len, hard->len);
    for (guint i = 0; i < hard->len; i++) {
        const fight_phase *phase = hard->pdata[i];
        guint on_normal = fight_median_bullets(normal->pdata[i]);
        if (fight_median_bullets(phase) <= on_normal) {
            print_error("stage %d, \"%s\": a median of %u bullets on hard, and %u on normal\n",
                        phase->stage + 1, phase->name, fight_median_bullets(phase), on_normal);
            faults++;
        }
    }
    assert_int_equal(faults, 0);
}

static void no_stage_is_often_empty(void **state G_GNUC_UNUSED) {
    int faults = 0;
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        for (int i = 0; i < stages_count(); i++) {
            const stage_survey *one = &surveys[level]->stages[i];
            if (100 * one->empty_ticks >= EMPTY_PERCENT_LIMIT * one->ticks) {
                print_error("%s, stage %d: %d of %d ticks are empty\n", difficulty_names[level],
                            i + 1, one->empty_ticks, one->ticks);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

/* Only entering a scene blanks the screen within a tick, and that starts the scene's count again.
 */
static void every_stage_has_tile_bullets_midway_with_no_blank_screen(void **state G_GNUC_UNUSED) {
    const replay *flight = flights[DIFFICULTY_NORMAL];
    int entries[STAGE_LIMIT] = {0};
    int tile_ticks[STAGE_LIMIT] = {0};
    bool scrolled_on[STAGE_LIMIT] = {false};
    machine_power_on(&flight->setup);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        machine_tick(replay_buttons(flight, tick));
        assert_true(machine_vdp.registers[VDP_CONTROL] & SCREEN_IS_ON);
        entries[run.stage] +=
            (scene.current == SCENE_STAGE || scene.current == SCENE_BOSS) && !scene.ticks;
        if (scene.current == SCENE_STAGE) {
            tile_ticks[run.stage] += field.shown && field_count();
            scrolled_on[run.stage] |= tile_ticks[run.stage] && !field.shown;
        }
    }
    for (int i = 0; i < stages_count(); i++) {
        assert_int_equal(entries[i], 1);
        assert_in_range(tile_ticks[i], TICKS_PER_SECOND, flight->ticks);
        assert_true(scrolled_on[i]);
    }
}

static void the_demo_plays_for_half_a_minute_and_loses_no_ship(void **state G_GNUC_UNUSED) {
    int ticks = 0;
    machine_power_on(&(game_setup_state){.start = START_DEMO});
    while (game_setup.start == START_DEMO) {
        assert_int_equal(run.record.deaths, 0);
        ticks += scene.current == SCENE_STAGE;
        machine_tick(0);
    }
    assert_true(ticks > 30 * TICKS_PER_SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_clears_the_game_with_no_continue_and_few_spare_ships),
        cmocka_unit_test(the_median_boss_tick_is_dense),
        cmocka_unit_test(a_gun_seldom_waits_in_any_phase),
        cmocka_unit_test(every_phase_is_denser_on_hard_than_on_normal),
        cmocka_unit_test(no_stage_is_often_empty),
        cmocka_unit_test(every_stage_has_tile_bullets_midway_with_no_blank_screen),
        cmocka_unit_test(the_demo_plays_for_half_a_minute_and_loses_no_ship),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
