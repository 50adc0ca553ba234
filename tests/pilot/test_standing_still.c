/* Holding FIRE is not enough. */
#include "game/host/descriptor.h"
#include "game/play/boss.h"
#include "game/play/player.h"
#include "game/rules.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"
#include "tests/pilot/rig.h"
#include "tests/unit.h"

#include <glib.h>

#include <string.h>

enum {
    SECOND = 60,
    RUN_PATIENCE = 360 * SECOND,
    PHASE_PATIENCE = 30 * SECOND,
    COLUMNS = 19, /* 13 pixels apart, so that they fall all over the radar's cells */
    ROWS = 13
};

/* The ship comes back at its starting place, so after a death it flies to its own again. */
static button_mask keep_to(int x) {
    int off = PIXEL(player.mover.x) - x;
    return off > 1 ? BUTTON_LEFT : off < -1 ? BUTTON_RIGHT : 0;
}

static void a_ship_that_stands_and_fires_does_not_clear_stage_one(void **state G_GNUC_UNUSED) {
    for (int x = SHIP_LEFT; x <= SHIP_RIGHT; x += 12) {
        machine_power_on(&(game_setup_state){.start = START_RUN});
        for (int tick = 0; tick < RUN_PATIENCE && run.lives && scene.current != SCENE_TALLY;
             tick++) {
            machine_tick(BUTTON_FIRE | keep_to(x));
        }
        if (run.lives) {
            fail_msg("at x %d the ship still has %d lives", x, run.lives);
        }
    }
}

/* A phase that the ship cannot finish from here is finished for it, but only after a long wait. */
static bool is_safe_for_the_boss(point spot) {
    int waited = 0;
    rig_place_ship(spot);
    while (!player.hit_by && boss.step != BOSS_DIES) {
        waited = boss.step == BOSS_FIGHTS ? waited + 1 : 0;
        if (waited > PHASE_PATIENCE) {
            boss.step = BOSS_YIELDS;
        }
        machine_tick(BUTTON_FIRE);
    }
    return !player.hit_by;
}

static int count_safe_spots(int stage_number, uint8_t difficulty) {
    int safe = 0;
    rig_reach_boss(stage_number, difficulty);
    memset(run.weapons, WEAPON_TOP_LEVEL, sizeof run.weapons);
    g_autofree void *start = rig_snapshot();
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int x = SHIP_LEFT + column * (SHIP_RIGHT - SHIP_LEFT) / (COLUMNS - 1);
            int y = SHIP_TOP + row * (SHIP_BOTTOM - SHIP_TOP) / (ROWS - 1);
            machine_restore(start);
            if (is_safe_for_the_boss((point){(float)x, (float)y})) {
                print_message("%s boss %d: %d,%d is safe\n", difficulty_names[difficulty],
                              stage_number, x, y);
                safe++;
            }
        }
    }
    return safe;
}

static void no_spot_is_safe_for_a_whole_boss(void **state G_GNUC_UNUSED) {
    int safe = 0;
    for (uint8_t difficulty = 0; difficulty < (uint8_t)DIFFICULTY_COUNT; difficulty++) {
        for (int stage_number = 1; stage_number <= stages_count(); stage_number++) {
            safe += count_safe_spots(stage_number, difficulty);
        }
    }
    assert_int_equal(safe, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_that_stands_and_fires_does_not_clear_stage_one),
        cmocka_unit_test(no_spot_is_safe_for_a_whole_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
