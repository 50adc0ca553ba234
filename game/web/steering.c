/* Touch play. The ship is flown by the buttons alone, so a recording of it is like any other. */
#include "game/game.h"
#include "game/play/player.h"
#include "game/rules.h"
#include "game/scene.h"
#include "game/web/exports.h"

#define PIXELS(position) ((position) / 256.0)
#define SLOW_STEP ((double)SHIP_SLOW_SPEED / AIM_PIXEL)
#define LONGEST_STEP ((double)SHIP_TOP_SPEED / AIM_PIXEL)

static point goal;

bool steering_is_possible(void) {
    bool has_ship =
        scene.current == SCENE_STAGE || scene.current == SCENE_BOSS || scene.current == SCENE_STORM;
    return has_ship && !scene.paused && game_setup.start != START_DEMO;
}

void steering_take_hold(void) {
    goal = (point){PIXELS(player.mover.x), PIXELS(player.mover.y)};
}

void steering_drag(double dx, double dy) {
    goal.x = HELD_TO(goal.x + dx, SHIP_LEFT, SHIP_RIGHT + 1);
    goal.y = HELD_TO(goal.y + dy, SHIP_TOP, SHIP_BOTTOM + 1);
}

/* A step is taken only if it ends nearer, so that the ship comes to rest. */
static int toward(double gap, double step, int back, int forward) {
    if (fabs(gap) <= step / 2) {
        return 0;
    }
    return gap < 0 ? back : forward;
}

button_mask steering_buttons(void) {
    if (player.wreck_ticks) {
        return 0;
    }
    point gap = {goal.x - PIXELS(player.mover.x), goal.y - PIXELS(player.mover.y)};
    bool is_near = MAX(fabs(gap.x), fabs(gap.y)) < LONGEST_STEP;
    double step = is_near ? SLOW_STEP : LONGEST_STEP;
    int way = toward(gap.x, step, BUTTON_LEFT, BUTTON_RIGHT) |
              toward(gap.y, step, BUTTON_UP, BUTTON_DOWN);
    return (button_mask)(way && is_near ? way | BUTTON_SLOW : way);
}
