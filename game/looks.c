#include "game/looks.h"

#include "engine/core/video.h"

#define PELLET_MIDDLE 0x0660
#define HOLLOW_SQUARE 0xF99FU
#define BALL 0x6FF6U

/* Only the two brightest colours read on every scenery, and on the ship. */
const uint8_t look_colours[AIM_METHOD_COUNT] = {
    [AIM_RATIO] = COLOUR_WHITE,          [AIM_RATIO_FINE] = COLOUR_YELLOW,
    [AIM_PYTHAGORAS] = COLOUR_YELLOW,    [AIM_RADAR] = COLOUR_WHITE,
    [AIM_RADAR_QUARTER] = COLOUR_YELLOW, [AIM_RADAR_FINE] = COLOUR_WHITE,
    [AIM_RADAR_EXACT] = COLOUR_WHITE,    [AIM_LOGTABLE] = COLOUR_YELLOW,
    [AIM_ATAN2] = COLOUR_YELLOW,         [AIM_RANDOM] = COLOUR_YELLOW,
};

const uint16_t look_pellets[AIM_METHOD_COUNT] = {
    [AIM_RATIO] = 0x6FF6,       [AIM_RATIO_FINE] = 0x6FF6,    [AIM_PYTHAGORAS] = 0x66FF,
    [AIM_RADAR] = 0x6996,       [AIM_RADAR_QUARTER] = 0xF66F, [AIM_RADAR_FINE] = 0x6BF6,
    [AIM_RADAR_EXACT] = 0x9FF9, [AIM_LOGTABLE] = 0xF99F,      [AIM_ATAN2] = 0x6DB6,
    [AIM_RANDOM] = 0x9669,
};

uint16_t look_second_pellet(uint8_t method) {
    return look_pellets[method] & PELLET_MIDDLE ? HOLLOW_SQUARE : BALL;
}
