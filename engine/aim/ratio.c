/* The ratio step: the longer axis moves 4, the other round(its share of 4). No division. */
#include "fold.h"

#define STEPS 4

/* Counts the odd eighths of `longer` that `shorter` reaches. Halves round towards plus infinity,
 * so a negative side has to pass an eighth, not just reach it. */
static uint8_t rounded_steps(uint8_t shorter, uint8_t longer, bool negative) {
    uint16_t eighths = (uint16_t)(shorter * 2 * STEPS - negative);
    uint8_t steps = 0;
    for (uint16_t edge = longer; steps < STEPS && eighths >= edge; edge += (uint16_t)(2 * longer)) {
        steps++;
    }
    return steps;
}

aim_direction aim_ratio(int16_t dx, int16_t dy) AIM_CALL {
    aim_folded to;
    aim_fold(&to, dx, dy, AIM_ANY_Y);
    if (to.x == 0 && to.y == 0) {
        return AIM_RIGHT;
    }
    uint8_t lane = to.x >= to.y ? rounded_steps(to.y, to.x, to.up)
                                : (uint8_t)(2 * STEPS - rounded_steps(to.x, to.y, to.left));
    return aim_unfold_direction(&to, (aim_direction)(lane * AIM_LANE));
}

aim_velocity aim_ratio_step(int16_t dx, int16_t dy) AIM_CALL {
    return aim_square(aim_ratio(dx, dy), STEPS * AIM_PIXEL);
}
