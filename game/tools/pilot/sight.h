/* What an eye gets from the screen: where things are and how they move. It is all that the pilot
 * knows of the game. Distances are in pixels, and speeds in pixels a tick. */
#ifndef PILOT_SIGHT_H
#define PILOT_SIGHT_H

#include "engine/core/field/laser.h"
#include "game/play/actors.h"

/* A laser is seen as a row of bullets, one to a quarter. */
#define SIGHT_LIMIT                                                                                \
    (ACTOR_SLOTS + FIELD_LOOKS * FIELD_LOOK_LIMIT + 2 * LASER_LIMIT * SCREEN_WIDTH / FIELD_QUARTER)

typedef struct {
    float x;
    float y;
} point;

enum {
    BLIP_BULLET,
    BLIP_FLYER,  /* to shoot, and to keep clear of */
    BLIP_GROUND, /* to shoot */
    BLIP_PICKUP
};

typedef struct {
    point place;
    point motion;
    int kind; /* BLIP_... */
} blip;

typedef struct {
    blip blips[SIGHT_LIMIT];
    int count;
    point boss_centre;
    point boss_reach; /* half its size; 0 if there is none */
} sight;

void sight_take(sight *seen);

point sight_ship(void);

#endif
