/* Array's lesson: the radar fires through the middle of the ship's square, so a ship that is close
 * need only keep to the square's edge. */
#include "game/game.h"
#include "tests/pilot/lesson.h"
#include "tests/unit.h"

#include <glib.h>
#include <math.h>

enum {
    FIRST_DISH_ROW = 45,
    DISH_X = 200,
    DISH_Y = 40,       /* while the scroll waits for it */
    WATCH_TICKS = 380, /* three bursts */
    REACTION_TICKS = 15,
    EDGE = 8 /* pixels from the middle of a square of 16 */
};

/* The dish's mark is the only thing on screen that can neither be shot nor touched. */
static const actor *find_mark(void) {
    for (const actor *one = actors + FIRST_ENEMY; one < actors + FIRST_BULLET; one++) {
        if ((one->traits.flags & (ACTOR_VISIBLE | ACTOR_TARGET | ACTOR_TOUCHES)) == ACTOR_VISIBLE) {
            return one;
        }
    }
    return NULL;
}

/* Once it has had time to see the mark, it steps off the line from the dish through its middle. */
static button_mask step_to_the_edge(hand *state) {
    const actor *mark = find_mark();
    if (!mark) {
        state->until = state->tick + REACTION_TICKS;
    }
    if (!mark || state->tick < state->until) {
        return 0;
    }
    point ship = sight_ship();
    point line = {(float)(PIXEL(mark->mover.x) - DISH_X), (float)(PIXEL(mark->mover.y) - DISH_Y)};
    float rightwards =
        ((ship.x - DISH_X) * line.y - (ship.y - DISH_Y) * line.x) / hypotf(line.x, line.y);
    if (fabsf(rightwards) >= EDGE) {
        return 0;
    }
    return BUTTON_SLOW | (rightwards < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
}

/* Every second pixel of the ten squares that lie two and three squares below the dish. */
static const tactic close_at_an_edge = {
    "close, at an edge",
    step_to_the_edge,
    {DISH_X - 40, DISH_Y + 24, DISH_X + 38, DISH_Y + 54, 2, NULL}};

static const start_grid far_off = {104, 144, 240, 180, 6, NULL};

static void array_is_survived_close_and_not_standing_far(void **state G_GNUC_UNUSED) {
    rig_reach_row(2, DIFFICULTY_NORMAL, FIRST_DISH_ROW);
    lesson_check(close_at_an_edge, (tactic){"standing far", move_stand, far_off}, WATCH_TICKS);
}

static void the_edge_of_a_far_square_is_no_shelter(void **state G_GNUC_UNUSED) {
    rig_reach_row(2, DIFFICULTY_NORMAL, FIRST_DISH_ROW);
    lesson_check(close_at_an_edge, (tactic){"far, at an edge", step_to_the_edge, far_off},
                 WATCH_TICKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(array_is_survived_close_and_not_standing_far),
        cmocka_unit_test(the_edge_of_a_far_square_is_no_shelter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
