/* From an aim_mover's 8.8 positions and directions to pixels and frames, and back. */
#ifndef GAME_POSITION_H
#define GAME_POSITION_H

#include "engine/aim/aim.h"

#define PIXEL(position) ((uint8_t)((position) >> 8))

/* The middle of a pixel, so that flights to the left and to the right mirror each other. */
#define POSITION(pixel) ((uint16_t)((uint16_t)(uint8_t)(pixel) << 8 | 0x80))

/* The frame of a sprite drawn facing right, down, left and up that is nearest a direction. */
#define FACING(direction) ((uint8_t)((direction) + AIM_DOWN / 2) >> 6)

/* atan2 takes three frames of a Z80. radar-exact's table holds its answers. */
#define AIM_AFFORDABLE(method) ((method) == AIM_ATAN2 ? (uint8_t)AIM_RADAR_EXACT : (method))

#endif
