/* What an eye gets from the screen: where things are and how they move. It is all that the pilot
 * knows of the game. Distances are in pixels, and speeds in pixels a tick. */
#ifndef PILOT_SIGHT_H
#define PILOT_SIGHT_H

#include "engine/core/field/laser.h"
#include "game/play/actors.h"

/* A laser is seen as a row of blips, one to a quarter. */
#define SIGHT_LIMIT                                                                                \
    (ACTOR_SLOTS + FIELD_LOOKS * FIELD_LOOK_LIMIT + 2 * LASER_LIMIT * SCREEN_WIDTH / FIELD_QUARTER)

typedef struct {
    float x;
    float y;
} point;

enum {
    BLIP_BULLET,
    BLIP_BEAM,   /* a piece of a laser, or of its warning line */
    BLIP_FLYER,  /* to shoot, and to keep clear of */
    BLIP_GROUND, /* to shoot */
    BLIP_PICKUP
};

typedef struct {
    point place;
    point motion;
    uint8_t kind;      /* BLIP_... */
    uint8_t warning;   /* ticks until a beam burns */
    bool is_vital;     /* the boss's phase lasts while it lives */
    bool is_shielded;  /* shots do not harm it for now */
    bool circles_ship; /* so it cannot be chased */
} blip;

#define blip_is_target(seen) ((seen)->kind == BLIP_FLYER || (seen)->kind == BLIP_GROUND)

typedef struct {
    blip blips[SIGHT_LIMIT];
    int count;
    bool has_walls;
    bool walls[FIELD_CELLS]; /* the cells of the boss's picture */
} sight;

void sight_take(sight *seen);

/* Within `room` pixels, on both axes. */
bool sight_has_wall_near(const sight *seen, point place, float room);

bool sight_circles_ship(int enemy_slot);

point sight_ship(void);

#endif
