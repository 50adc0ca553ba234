/* The ship. A hit is shown for a frame, with whatever made it in front, and only then kills. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "game/play/actors.h"
#include "game/play/kernels/ship_step.h"

enum {
    HIT_NONE,
    HIT_SPRITE_BULLET,
    HIT_TILE_BULLET,
    HIT_ENEMY,
    HIT_BOSS
};

typedef struct {
    aim_mover mover;
    uint8_t hit_by;      /* HIT_..., in this tick's picture */
    uint8_t wreck_ticks; /* until the next ship comes */
    uint8_t safe_ticks;
    uint8_t bomb_ticks;
} player_state;

extern player_state player;

void player_place(void);

/* A run's ship: it also bombs, dies and comes back. */
void player_tick(void);

/* Adds two sprites, for which there must be room. */
void player_draw(void);

#endif
