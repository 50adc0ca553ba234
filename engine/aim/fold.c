#include "fold.h"

extern inline uint8_t aim_cell(uint8_t pixels, uint8_t size, uint8_t count);

static uint16_t magnitude(int16_t value) {
    return value < 0 ? (uint16_t)(0U - (uint16_t)value) : (uint16_t)value;
}

void aim_fold(aim_folded *folded, int16_t dx, int16_t dy, uint8_t max_y) {
    uint16_t x = magnitude(dx);
    uint16_t y = magnitude(dy);
    while (x > AIM_MAX_DX || y > max_y) {
        x >>= 1;
        y >>= 1;
    }
    folded->x = (uint8_t)x;
    folded->y = (uint8_t)y;
    folded->left = dx < 0 && x != 0;
    folded->up = dy < 0 && y != 0;
}

aim_direction aim_unfold_direction(const aim_folded *folded, aim_direction direction) {
    if (folded->left) {
        direction = (aim_direction)(AIM_LEFT - direction);
    }
    return folded->up ? (aim_direction)-direction : direction;
}

aim_velocity aim_unfold_velocity(const aim_folded *folded, uint16_t vx, uint16_t vy) {
    return AIM_VELOCITY(folded->left ? 0U - vx : vx, folded->up ? 0U - vy : vy);
}

aim_velocity aim_rotate(aim_direction direction, int16_t vx, int16_t vy) {
    switch (direction & AIM_UP) {
    case AIM_RIGHT:
        return AIM_VELOCITY(vx, vy);
    case AIM_DOWN:
        return AIM_VELOCITY(-vy, vx);
    case AIM_LEFT:
        return AIM_VELOCITY(-vx, -vy);
    default:
        return AIM_VELOCITY(vy, -vx);
    }
}
