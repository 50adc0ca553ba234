/* Array's lesson: close to the radar, its cells are too coarse to aim by. */
#include "game/game.h"
#include "game/play/enemies.h"
#include "game/play/stage.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>
#include <math.h>

enum {
    RADAR_X = 136
};

/* As a player would, as soon as they appear. */
static void destroy_the_flanking_cannons(void) {
    while (stage.next_cue_tick != END_OF_CUES) {
        rig_idle();
    }
    for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)ENEMY_SLOTS; slot++) {
        if (actors[slot].traits.flags & ACTOR_TARGET && PIXEL(actors[slot].mover.x) != RADAR_X) {
            enemies_hurt(slot, UINT8_MAX);
        }
    }
}

static bool is_at_the_side_of_the_cell(point start) {
    return fabsf(start.x - RADAR_X) >= 6;
}

static void array_is_survived_close_and_not_far(void **state G_GNUC_UNUSED) {
    rig_reach_boss(2, DIFFICULTY_NORMAL);
    destroy_the_flanking_cannons();
    lesson_check((tactic){"close", move_stand, {130, 90, 142, 104, 1, is_at_the_side_of_the_cell}},
                 (tactic){"far", move_stand, {104, 152, 168, 168, 8, NULL}}, 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(array_is_survived_close_and_not_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
