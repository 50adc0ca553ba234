/* The enemy's bullets: sprites over the scenery, and tiles once the field is shown. */
#ifndef PLAY_BULLETS_H
#define PLAY_BULLETS_H

#include "engine/aim/aim.h"

typedef struct {
    uint8_t sprites; /* slots in use */
} bullets_state;

extern bullets_state bullets;

void bullets_clear(void);

/* Moves them, and sets bullet_total and bullet_count. */
void bullets_tick(void);

#endif
