/* Dodge: stay alive near a turret that aims by radar. The grid shows the radar's cells. */
#ifndef DODGE_H
#define DODGE_H

#include "engine/aim/aim.h"

#define BULLET_SLOTS 16

typedef struct {
    uint8_t level; /* from 0; a higher one has faster bullets */
} setup_state;

/* State must have no padding, so the widest members come first. */
typedef struct {
    aim_mover bullets[BULLET_SLOTS]; /* one whose y is 0 is not in use */
    uint16_t score;                  /* the bullets that have missed */
    uint16_t best;
    uint8_t x, y;   /* of the ship */
    uint8_t reload; /* ticks until the turret fires */
    uint8_t next_bullet;
    uint8_t burning; /* ticks since the ship was hit, up to BURN_TICKS; 0 while it flies */
    uint8_t ticks;
} dodge_state;

extern setup_state setup;
extern dodge_state dodge;

#endif
