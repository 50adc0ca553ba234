/* After a change of rules or waves, scripts/record-replays.sh makes these pass again. */
#include "engine/host/machine.h"
#include "engine/replay/replay.h"
#include "game/host/descriptor.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"
#include "tests/unit.h"

enum {
    DENSE_BULLETS = 64,
    DENSE_TICKS = 5 * TICKS_PER_SECOND,
    PILOT_BUTTONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FIRE |
                    BUTTON_BOMB | BUTTON_SLOW
};

/* Returns the ticks on which the ship fired among DENSE_BULLETS or more. */
static int check_replay(uint8_t difficulty, uint8_t ship) {
    g_autofree char *path =
        g_strdup_printf(SOURCE_DIR "/tests/replays/%s.twr", difficulty_names[difficulty]);
    g_autoptr(replay) flight = replay_load(path, NULL);
    assert_non_null(flight);
    assert_int_equal(SETUP_OF(flight)->start, START_TITLE);

    int tallies = 0;
    int dense_ticks = 0;
    bool ended = false;
    machine_power_on(&flight->setup);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        uint8_t before = scene.current;
        assert_int_equal(replay_buttons(flight, tick) & ~PILOT_BUTTONS, 0);
        machine_tick(replay_buttons(flight, tick));
        if (scene.current == SCENE_GAME_OVER) {
            fail_msg("%s is lost at tick %u: run scripts/record-replays.sh", path, tick);
        }
        dense_ticks += bullet_count >= DENSE_BULLETS && (buttons.held & BUTTON_FIRE);
        tallies += scene.current == SCENE_TALLY && before != SCENE_TALLY;
        ended |= before == SCENE_ENDING && scene.current != SCENE_ENDING;
    }
    assert_int_equal(tallies, stages_count());
    assert_true(ended);
    assert_int_equal(game_setup.difficulty, difficulty);
    assert_int_equal(game_setup.ship, ship);
    assert_true(run.lives < STOCK_LIMIT || difficulty == DIFFICULTY_EASY);
    assert_int_equal(run.phase, RUN_CLEARED);
    assert_int_equal(run.continues_used, 0);
    assert_false(run.unranked);
    print_message("%s: %d ticks with %d bullets or more\n", difficulty_names[difficulty],
                  dense_ticks, DENSE_BULLETS);
    return dense_ticks;
}

static void easy_is_cleared_with_no_continue(void **state G_GNUC_UNUSED) {
    check_replay(DIFFICULTY_EASY, SHIP_SIGMA);
}

static void normal_is_cleared_with_no_continue_through_dense_fire(void **state G_GNUC_UNUSED) {
    assert_true(check_replay(DIFFICULTY_NORMAL, SHIP_THETA) >= DENSE_TICKS);
}

static void hard_is_cleared_with_no_continue_through_dense_fire(void **state G_GNUC_UNUSED) {
    assert_true(check_replay(DIFFICULTY_HARD, SHIP_DELTA) >= DENSE_TICKS);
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
        cmocka_unit_test(easy_is_cleared_with_no_continue),
        cmocka_unit_test(normal_is_cleared_with_no_continue_through_dense_fire),
        cmocka_unit_test(hard_is_cleared_with_no_continue_through_dense_fire),
        cmocka_unit_test(the_demo_plays_for_half_a_minute_and_loses_no_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
