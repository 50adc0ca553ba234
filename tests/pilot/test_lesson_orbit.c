/* Orbit's lesson: exact shots fall behind a ship that keeps edging sideways. */
#include "game/game.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>

static void orbit_is_survived_streaming_and_not_cutting_across(void **state G_GNUC_UNUSED) {
    rig_reach_row(4, DIFFICULTY_NORMAL, 40);
    lesson_check((tactic){"streaming", move_stream, {12, 160, 32, 172, 4, NULL}},
                 (tactic){"cutting across", move_cut_across, {72, 160, 184, 176, 8, NULL}}, 540);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orbit_is_survived_streaming_and_not_cutting_across),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
