/* How a bullet shows which method aimed it. Its sprite is a frame of data/sprites/bullets.png. */
#ifndef GAME_LOOKS_H
#define GAME_LOOKS_H

#include "engine/aim/aim.h"

extern const uint8_t look_colours[AIM_METHOD_COUNT];

/* A tile bullet is 4x4 pixels: a hexadecimal digit for each row, from the top. */
extern const uint16_t look_pellets[AIM_METHOD_COUNT];

/* The second look differs in shape as well as in colour: hollow if the first is solid, and solid
 * if it is not. */
uint16_t look_second_pellet(uint8_t method);

#endif
