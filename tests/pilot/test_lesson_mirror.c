/* Mirror's lesson: a homing missile overshoots a ship that cuts across it. */
#include "game/game.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>

static void mirror_is_survived_cutting_across_and_not_close(void **state G_GNUC_UNUSED) {
    rig_reach_row(3, DIFFICULTY_NORMAL, 42);
    lesson_check((tactic){"cutting across", move_cut_across, {72, 160, 184, 176, 8, NULL}},
                 (tactic){"close", move_stand, {42, 92, 70, 100, 4, NULL}}, 330);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirror_is_survived_cutting_across_and_not_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
