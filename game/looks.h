/* How a bullet shows which method aimed it. Its sprite is a frame of data/sprites/bullets.png. */
#ifndef GAME_LOOKS_H
#define GAME_LOOKS_H

#include "engine/aim/aim.h"

#define PELLET_ROWS 4

extern const uint8_t look_colours[AIM_METHOD_COUNT];

/* A tile bullet is 4x4 pixels: a hexadecimal digit for each row, from the top. */
extern const uint16_t look_pellets[AIM_METHOD_COUNT];

#endif
