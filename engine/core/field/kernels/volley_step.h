/* The loops that fire bullets into a pool, and steer them there. */
#ifndef CORE_VOLLEY_STEP_H
#define CORE_VOLLEY_STEP_H

#include "engine/core/field/volley.h"

/* For each method: VOLLEY_SQUARE if its velocities end on a square, and VOLLEY_LANES if it has only
 * 32 directions. */
#define VOLLEY_LANES (AIM_LANE - 1)
extern const uint8_t volley_shapes[AIM_METHOD_COUNT];

/* The kernels' further arguments. They last for one call of field_work. */
typedef struct {
    field_pool *pool;       /* that is searched */
    uint16_t left;          /* cycles */
    uint8_t kept_direction; /* a mask for the old direction, to which `turn` is added */
    uint8_t turn;
    uint8_t kept_speed; /* likewise */
    uint8_t gain;       /* signed */
    uint8_t late;       /* pictures that new bullets catch up */
} volley_work_state;

extern volley_work_state volley_work;

/* Fires as many of the order's bullets as volley_work.left pays for, and leaves it as the order for
 * the rest. Returns whether it is done. */
bool volley_fire(volley_order *order);

/* Lowers volleys.slot to the next bullet that is tagged volleys.sought, and flips its tag.
 * False, at slot 0, if there is none. */
bool volley_find(void);

/* Steers the bullet in volleys.slot, unless it is parked. */
void volley_turn(void);

/* Finds and steers at most `most` bullets, at least 1, and returns how many. */
uint8_t volley_steer(uint8_t most);

#endif
