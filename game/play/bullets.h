/* The enemy's bullets: sprites, which sprite_list.h moves, and in a fight the field's tiles. */
#ifndef PLAY_BULLETS_H
#define PLAY_BULLETS_H

#include "engine/core/field/field.h"
#include "game/play/enemies.h"

typedef struct {
    uint8_t sprites; /* slots in use */
} bullets_state;

extern bullets_state bullets;

/* A frame that sends the field has no time for every enemy and every sprite bullet at once. */
enum {
    CROWD_OF_ENEMIES = 10,
    SPRITE_BULLETS_IN_A_CROWD = 8
};

#define bullets_sprite_limit()                                                                     \
    ((uint8_t)(enemies.span >= CROWD_OF_ENEMIES && field.shown ? SPRITE_BULLETS_IN_A_CROWD         \
                                                               : BULLET_SLOTS))

#define bullets_have_sprites_for(count)                                                            \
    ((uint8_t)(bullets.sprites + (count)) <= bullets_sprite_limit())

void bullets_clear(void);

/* Sets bullet_total and bullet_count. */
void bullets_count(void);

#endif
