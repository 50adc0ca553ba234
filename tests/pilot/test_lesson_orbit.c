/* Orbit's lesson: exact shots fall behind a ship that keeps edging sideways. */
#include "game/game.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>

enum {
    FIRST_SATELLITE_ROW = 38,
    STREAM_TICKS = 440, /* until its last bullet has passed */
    MIDDLE = 128,
    TAP_TICKS = 8
};

/* From the first bullet on, towards the side that has more room. */
static button_mask edge_one_way(hand *state) {
    if (bullet_count && !state->keys) {
        state->keys = BUTTON_SLOW | (sight_ship().x < MIDDLE ? BUTTON_RIGHT : BUTTON_LEFT);
    }
    return state->tick / TAP_TICKS % 2 ? state->keys : 0;
}

static void orbit_is_survived_edging_one_way_and_not_cutting_across(void **state G_GNUC_UNUSED) {
    const start_grid lower_screen = {16, 116, 240, 180, 16, NULL};
    rig_reach_row(4, DIFFICULTY_NORMAL, FIRST_SATELLITE_ROW);
    lesson_check((tactic){"edging one way", edge_one_way, lower_screen},
                 (tactic){"cutting across", move_cut_across, lower_screen}, STREAM_TICKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orbit_is_survived_edging_one_way_and_not_cutting_across),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
