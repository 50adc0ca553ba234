/* Between whole pixels and the 8.8 positions of an aim_mover. */
#ifndef GAME_POSITION_H
#define GAME_POSITION_H

#include <stdint.h>

#define PIXEL(position) ((uint8_t)((position) >> 8))

/* The middle of a pixel, so that flights to the left and to the right mirror each other. */
#define POSITION(pixel) ((uint16_t)((uint16_t)(uint8_t)(pixel) << 8 | 0x80))

#endif
