/* Divides each axis by the true distance, so that the speed is the same in every direction. */
#include "fold.h"

/* A near target is pushed out this far first, or the root's rounding would show in the speed. */
#define FAR_ENOUGH 128
#define TOP_ROOT_BIT 256

static uint16_t rounded_root(uint32_t square) {
    uint16_t root = 0;
    for (uint16_t bit = TOP_ROOT_BIT; bit != 0; bit >>= 1) {
        uint16_t trial = root | bit;
        if ((uint32_t)trial * (trial - 1U) < square) {
            root = trial;
        }
    }
    return root;
}

/* round(value * fraction / 256) */
static uint16_t scale(uint16_t value, uint8_t fraction) {
    return (uint16_t)(((uint32_t)value * fraction + 128) >> 8);
}

aim_velocity aim_pythagoras_at(const aim_request *request) AIM_CALL {
    aim_folded to;
    aim_fold(&to, request->dx, request->dy, AIM_ANY_Y);
    if (to.x == 0 && to.y == 0) {
        to.x = FAR_ENOUGH;
    }
    while ((to.x | to.y) < FAR_ENOUGH) {
        to.x = (uint8_t)(to.x * 2);
        to.y = (uint8_t)(to.y * 2);
    }
    uint16_t distance = rounded_root((uint32_t)to.x * to.x + (uint32_t)to.y * to.y);
    /* One reciprocal serves both axes. Each scale() takes 256 out of it again. */
    uint16_t reciprocal = (uint16_t)((256UL * 256 * 256 / AIM_PIXEL + distance / 2U) / distance);
    uint16_t per_pixel = scale(reciprocal, request->speed);
    return aim_unfold_velocity(&to, scale(per_pixel, to.x), scale(per_pixel, to.y));
}
