/* Velocities that end on a square: those of the ratio methods. */
#include "fold.h"

#define CORNER (AIM_DOWN / 2)

aim_velocity aim_square_fine(aim_direction direction, uint8_t speed) AIM_CALL {
    uint8_t angle = direction % AIM_DOWN;
    int16_t full = (int16_t)(speed * (256 / AIM_PIXEL));
    if (angle <= CORNER) {
        return aim_rotate(direction, full, (int16_t)((uint16_t)(angle * speed) / 2U));
    }
    return aim_rotate(direction, (int16_t)((uint16_t)((AIM_DOWN - angle) * speed) / 2U), full);
}

aim_velocity aim_square(aim_direction direction, uint8_t speed) AIM_CALL {
    return aim_square_fine((aim_direction)((direction + AIM_LANE / 2) & -AIM_LANE), speed);
}
