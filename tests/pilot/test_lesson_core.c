/* Core's lesson: a shot that leads misses a ship that turns back. */
#include "game/game.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>

static void core_is_survived_feinting_and_not_streaming(void **state G_GNUC_UNUSED) {
    const start_grid corner = {12, 160, 32, 172, 4, NULL};
    rig_reach_row(5, DIFFICULTY_NORMAL, 39);
    lesson_check((tactic){"feinting", move_feint, corner},
                 (tactic){"streaming", move_stream, corner}, 420);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(core_is_survived_feinting_and_not_streaming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
