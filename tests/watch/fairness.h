/* Judges what the VDP shows of the ship, and of the bullets that hit it. A thing counts as drawn
 * only where the picture would be different without it. */
#ifndef WATCH_FAIRNESS_H
#define WATCH_FAIRNESS_H

#include "engine/chips/vdp.h"

typedef struct {
    int whole;   /* pixels, if it were the only sprite */
    int seen;    /* on screen */
    int dropped; /* lost to the limit of four sprites on a line */
} ship_pixels;

ship_pixels fairness_of_ship(const vdp_chip *vdp);

/* How many pixels the sprite bullet centred there adds to the picture. */
int fairness_of_sprite_bullet(const vdp_chip *vdp, uint8_t x, uint8_t y);

/* The same for the tile bullet in the quarter of a cell that holds that pixel. */
int fairness_of_tile_bullet(const vdp_chip *vdp, uint8_t x, uint8_t y);

#endif
