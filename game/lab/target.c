#include "game/lab/target.h"

#include "engine/core/video.h"
#include "game/lab/lab.h"

enum {
    PIXEL = 256,
    STEERING_PIXELS = 2,
    SLOW_STEERING_PIXELS = 1,
    PHASE_RETURNING = 128,
    PHASE_ZAGGING = 32
};

static uint8_t within(int16_t value, int16_t size) {
    int16_t last = (int16_t)(size - LAB_MARGIN);
    if (value < LAB_MARGIN) {
        return LAB_MARGIN;
    }
    return (uint8_t)(value > last ? last : value);
}

void lab_place_turret(int16_t x, int16_t y) {
    lab.turret_x = within(x, SCREEN_WIDTH);
    lab.turret_y = within(y, SCREEN_HEIGHT);
}

void lab_target_put(int16_t x, int16_t y) {
    lab.target.x = POSITION(within(x, SCREEN_WIDTH));
    lab.target.y = POSITION(within(y, SCREEN_HEIGHT));
}

void lab_target_steer(button_mask held) {
    int8_t pace = held & BUTTON_SLOW ? SLOW_STEERING_PIXELS : STEERING_PIXELS;
    int8_t across = (int8_t)(held & BUTTON_RIGHT ? pace : held & BUTTON_LEFT ? -pace : 0);
    int8_t down = (int8_t)(held & BUTTON_DOWN ? pace : held & BUTTON_UP ? -pace : 0);
    if (lab.settings[LAB_PATH] != LAB_FLOWN) {
        lab_place_turret(lab.turret_x + across, lab.turret_y + down);
        return;
    }
    uint16_t x = lab.target.x;
    uint16_t y = lab.target.y;
    lab_target_put(PIXEL(x) + across, PIXEL(y) + down);
    /* Lead must see that a ship held against the edge is not moving. */
    lab.target.vx = (int16_t)(lab.target.x - x);
    lab.target.vy = (int16_t)(lab.target.y - y);
}

void lab_target_start_path(void) {
    static const uint8_t starts[][2] = {{96, 160}, {176, 84}, {96, 136}};
    lab.phase = 0;
    lab.target.vx = 0;
    lab.target.vy = 0;
    if (lab.settings[LAB_PATH] >= LAB_LINE) {
        const uint8_t *start = starts[lab.settings[LAB_PATH] - LAB_LINE];
        lab_target_put(start[0], start[1]);
    }
}

void lab_target_follow_path(void) {
    uint8_t path = lab.settings[LAB_PATH];
    if (path < LAB_LINE) {
        return;
    }
    if (path == LAB_CIRCLE) {
        aim_set_velocity(&lab.target, aim_polar(lab.phase, AIM_PIXEL));
    } else {
        lab.target.vx = lab.phase & PHASE_RETURNING ? -PIXEL : PIXEL;
        if (path == LAB_ZIGZAG) {
            lab.target.vy = lab.phase & PHASE_ZAGGING ? -PIXEL : PIXEL;
        }
    }
    aim_move(&lab.target);
    lab.phase++;
}
