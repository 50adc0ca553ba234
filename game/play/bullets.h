/* The enemy's bullets: sprites, which sprite_list.h moves, and in a fight the field's tiles. */
#ifndef PLAY_BULLETS_H
#define PLAY_BULLETS_H

#include "engine/aim/aim.h"

typedef struct {
    uint8_t sprites; /* slots in use */
} bullets_state;

extern bullets_state bullets;

void bullets_clear(void);

/* Sets bullet_total and bullet_count. */
void bullets_count(void);

#endif
