/* What an eye gets from the screen: where things are and how they move. It is all that the pilot
 * knows of the game. Distances are in pixels, and speeds in pixels a tick. */
#ifndef PILOT_SIGHT_H
#define PILOT_SIGHT_H

#include "game/play/field.h"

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
    blip blips[ACTOR_SLOTS + FIELD_LIMIT];
    int count;
    point boss_centre;
    point boss_reach; /* half its size; 0 if there is none */
} sight;

void sight_take(sight *seen);

point sight_ship(void);

#endif
