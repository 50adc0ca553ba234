/* Coast's lesson: far shots miss a ship that sits between two lanes. */
#include "game/game.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>
#include <math.h>

enum {
    GUN_X = 128,
    GUN_Y = 40
};

/* The ratio step's lanes go sideways by whole quarters of the way down. */
static float lanes_from_the_nearest(point start) {
    float lane = 4 * (start.x - GUN_X) / (start.y - GUN_Y);
    return fabsf(lane - roundf(lane));
}

static bool is_between_lanes(point start) {
    return lanes_from_the_nearest(start) >= 0.25F;
}

static void coast_is_survived_between_lanes_and_not_under_the_gun(void **state G_GNUC_UNUSED) {
    rig_reach_row(1, DIFFICULTY_NORMAL, 68);
    lesson_check((tactic){"between lanes", move_stand, {28, 152, 228, 176, 8, is_between_lanes}},
                 (tactic){"under the gun", move_stand, {126, 112, 130, 168, 4, NULL}}, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coast_is_survived_between_lanes_and_not_under_the_gun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
