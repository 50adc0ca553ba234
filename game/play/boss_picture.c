#include "game/play/boss_picture.h"

#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/kernels/actors_step.h"

enum {
    LOWEST_ROW = 15 /* that a moving picture reaches, so that the ship has room below it */
};

uint8_t boss_x(void) {
    return (uint8_t)(cover.column * 8 + cover.columns * 4);
}

uint8_t boss_y(void) {
    return (uint8_t)(cover.row * 8 + cover.rows * 4);
}

/* One cell towards the body on one axis, if that is more than half a cell away. */
static int8_t step_towards(uint8_t body, uint8_t centre) {
    if (body > (uint8_t)(centre + 4)) {
        return 1;
    }
    return body < (uint8_t)(centre - 4) ? -1 : 0;
}

void boss_follow_body(void) {
    static int8_t right;
    static int8_t down;
    budget_deduct(PRICE_BOSS_FOLLOW);
    right = step_towards(PIXEL(actors[BOSS_BODY_SLOT].mover.x), boss_x());
    down = step_towards(PIXEL(actors[BOSS_BODY_SLOT].mover.y), boss_y());
    if ((uint8_t)(cover.column + right) > (uint8_t)(SCREEN_COLUMNS - cover.columns)) {
        right = 0;
    }
    if (down < 0 ? cover.row == 1 : (uint8_t)(cover.row + cover.rows) > LOWEST_ROW) {
        down = 0;
    }
    cover.column += (uint8_t)right;
    cover.row += (uint8_t)down;
    sweep.drift_x = (uint8_t)(right * 8);
    sweep.drift_y = (uint8_t)(down * 8);
}
