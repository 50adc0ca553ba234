/* Actors: everything in play that is a sprite, apart from the ship. */
#ifndef PLAY_ACTORS_H
#define PLAY_ACTORS_H

#include "engine/aim/aim.h"
#include "game/position.h"

#include <stdbool.h>

/* The table is three ranges of slots. */
enum {
    ENEMY_SLOTS = 12, /* explosions and pick-ups take the slot of the enemy that they came from */
    BULLET_SLOTS = 14,
    SHOT_SLOTS = 6,
    FIRST_ENEMY = 0,
    FIRST_BULLET = FIRST_ENEMY + ENEMY_SLOTS,
    FIRST_SHOT = FIRST_BULLET + BULLET_SLOTS,
    ACTOR_SLOTS = FIRST_SHOT + SHOT_SLOTS
};

/* A slot is free when its flags are 0. */
enum {
    ACTOR_GROUND = 0x01,  /* carried along by the scenery or the boss */
    ACTOR_TOUCHES = 0x02, /* it matters when it is near the ship */
    ACTOR_TARGET = 0x04,  /* shots strike it */
    ACTOR_FLASH = 0x08,   /* white, or red if it is white, the next time that it is drawn */
    ACTOR_VITAL = 0x10,   /* the boss's phase lasts while it lives */
    ACTOR_GRAZED = 0x20,
    ACTOR_SHOWN = 0x40,
    ACTOR_LIVE = 0x80,
    ACTOR_VISIBLE = ACTOR_LIVE | ACTOR_SHOWN
};

enum {
    ROLE_ENEMY,
    ROLE_SHIELDED, /* an enemy that shots do not harm for now */
    ROLE_BULLET,
    ROLE_SHOT,
    ROLE_PICKUP,
    ROLE_EXPLOSION,
    ROLE_HARMLESS /* a script runs it, but nothing touches it: a marker, or the boss's body */
};

typedef struct {
    uint8_t pattern;
    uint8_t animation; /* a mask for the clock that is added to the pattern */
    uint8_t colour;
    uint8_t second_layer; /* added to the pattern; 0 if there is none */
    uint8_t second_colour;
    uint8_t strength; /* an enemy's health, a shot's damage, a pick-up's PICKUP_... */
    uint8_t role;
    uint8_t flags;
} actor_traits;

/* game/msx/kernels/actors_step.s knows this layout. */
typedef struct {
    actor_traits traits;
    aim_mover mover;
} actor;

extern actor actors[ACTOR_SLOTS];

/* An actor is freed when it comes into one of these bands round the screen, so none may move 8
 * pixels sideways in a tick. From ACTOR_ABOVE up, y is above the screen. */
enum {
    ACTOR_SIDE_BAND = 4,
    ACTOR_BELOW = 200,
    ACTOR_ABOVE = 244
};

#endif
