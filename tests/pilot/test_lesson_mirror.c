/* Mirror's lesson: a homing missile overshoots a ship that cuts across it, and the boss's four
 * drones miss one that keeps still. */
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/player.h"
#include "game/run.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>

enum {
    DRONES = 4,
    FIRST_VOLLEY_TICKS = 160
};

static void mirror_is_survived_cutting_across_and_not_close(void **state G_GNUC_UNUSED) {
    rig_reach_row(3, DIFFICULTY_NORMAL, 42);
    lesson_check((tactic){"cutting across", move_cut_across, {72, 160, 184, 176, 8, NULL}},
                 (tactic){"close", move_stand, {42, 92, 70, 100, 4, NULL}}, 330);
}

static void reach_the_drones(void) {
    machine_power_on(&(game_setup_state){
        .start = START_PRACTICE, .stage = 2, .difficulty = DIFFICULTY_NORMAL, .phase = 2});
    while (boss.step != BOSS_FIGHTS) {
        rig_idle();
    }
}

static void a_still_ship_outwits_all_four_drones(void **state G_GNUC_UNUSED) {
    for (int y = 140; y <= 156; y += 4) {
        for (int x = 88; x <= 168; x += 10) {
            reach_the_drones();
            rig_place_ship((point){(float)x, (float)y});
            for (int tick = 0; tick < FIRST_VOLLEY_TICKS && !player.hit_by; tick++) {
                machine_tick(0);
            }
            if (player.hit_by || run.record.outwitted != DRONES) {
                fail_msg("at %d,%d it outwitted %d", x, y, run.record.outwitted);
            }
        }
    }
}

static void the_pilot_sees_that_the_drones_go_with_the_ship(void **state G_GNUC_UNUSED) {
    reach_the_drones();
    for (int tick = 0; tick < 20; tick++) {
        rig_idle();
    }
    int circling = 0;
    for (int slot = FIRST_ENEMY; slot < FIRST_BULLET; slot++) {
        circling += actors[slot].traits.flags && sight_circles_ship(slot);
    }
    assert_int_equal(circling, DRONES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirror_is_survived_cutting_across_and_not_close),
        cmocka_unit_test(a_still_ship_outwits_all_four_drones),
        cmocka_unit_test(the_pilot_sees_that_the_drones_go_with_the_ship),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
