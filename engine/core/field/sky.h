/* The sky behind the field's bullets: a flat colour, and layers of small marks that play through
 * their frames and drift by whole cells. A mark gives way to anything else in its cell.
 *
 * The three thirds of the screen show the same marks, so a place is one byte, which wraps. */
#ifndef CORE_FIELD_SKY_H
#define CORE_FIELD_SKY_H

#include "engine/core/field/field.h"

enum {
    SKY_LAYER_LIMIT = 3,
    SKY_MARK_LIMIT = 16, /* in all layers together */
    SKY_TILE_LIMIT = 20
};

/* Every sky names the same four banks, so that the field needs no asset but its sky. They hold a
 * picture's velocities, round and then square, for speeds 1 to 32: a page of the low bytes of vx by
 * direction, and a page of the high bytes. vy is the vx of a quarter turn earlier. */
enum {
    VELOCITY_BANK_SPEEDS = FIELD_SPEED_LIMIT / 2,
    VELOCITY_BANKS = 4
};

typedef struct {
    uint8_t marks; /* 0 after the last layer */
    uint8_t wait;  /* pictures until its next frame */
    uint8_t period;
    uint8_t tile;
    uint8_t tiles_end;
    uint8_t first_tile;
    uint8_t drift; /* cells added to every place after the last frame */
    uint8_t drifted;
} sky_layer;

/* A compiled sky is this, as it starts, and then its tiles. */
typedef struct {
    asset_handle asset; /* set by field_open */
    uint16_t cycles;    /* of sky_draw */
    uint8_t colour;
    uint8_t second_look_colour; /* what stands out on it, for the game to dress its bullets in */
    uint8_t laser_colour;
    uint8_t tiles;
    uint8_t velocity_banks[VELOCITY_BANKS];
    sky_layer layers[SKY_LAYER_LIMIT + 1];
    uint8_t places[SKY_MARK_LIMIT]; /* layer by layer */
} sky_state;

typedef struct {
    uint8_t rows[TILE_BYTES];
    uint8_t ink;
} sky_tile;

extern sky_state sky;

#endif
