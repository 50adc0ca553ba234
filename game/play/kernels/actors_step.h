/* The loops that visit every actor on every tick. A count or a span is at least 1. */
#ifndef PLAY_ACTORS_STEP_H
#define PLAY_ACTORS_STEP_H

#include "game/play/kernels/actors_search.h"

enum {
    NEAR_PIXELS = 11, /* from the ship, on each axis */
    NEAR_LIMIT = 3,

    /* A shot strikes a target whose centre is this near. The box is as tall as the most by which
     * the two can close in a tick, so that no shot passes through. */
    STRIKE_PIXELS = 10,
    STRIKE_HEIGHT = 24,
    STRIKE_TOP = 14, /* above it an enemy has not been seen yet, and shots pass it by */

    THREAD_COUNT = 2 * ENEMY_SLOTS,
    VOLLEY_THREADS = 16,
    NO_THREAD = 0xFF,

    TIMER_OFF = 0,
    TIMER_DUE = 1
};

typedef struct {
    uint8_t target; /* its slot */
    uint8_t damage;
} actor_strike;

/* What the loops are told and what they find. It lasts for one tick. */
typedef struct {
    uint8_t ship_x;
    uint8_t ship_y;
    uint8_t ship_vx; /* pixels a tick, rounded down */
    uint8_t ship_vy;
    uint8_t drift_x; /* of the ground, in pixels */
    uint8_t drift_y;
    uint8_t animation; /* the clock, in steps of SPRITE_PATTERN_STEP */

    /* actors_move and actors_fly add to these. */
    uint8_t hit;        /* 1 + the slot of a bullet or an enemy that has hit the ship, or 0 */
    uint8_t pickup;     /* 1 + the slot of a pick-up that is near the ship, or 0 */
    uint8_t near_tests; /* actors that were near the ship, and so took longer */
    uint8_t near_count;
    uint8_t near[NEAR_LIMIT]; /* slots of bullets */

    uint8_t level_tests; /* pairs of a shot and a target that were level, and so took longer */
    actor_strike strikes[SHOT_SLOTS];

    /* The threads that are due, by their enemy's slot or their volley's number. Each list ends
     * with NO_THREAD. */
    uint8_t due_paths[ENEMY_SLOTS + 1];
    uint8_t due_guns[ENEMY_SLOTS + 1];
    uint8_t due_volleys[VOLLEY_THREADS + 1];
} actors_sweep;

extern actors_sweep sweep;

/* The enemy slots whose path and whose gun are first in line. */
typedef struct {
    uint8_t path;
    uint8_t gun;
} thread_turns;

extern thread_turns turns;

/* Moves the first `span` enemies, frees those that have left, and notes in `sweep` those that meet
 * the ship. It also tries the middle of their step, so that the fastest cannot jump over the ship.
 * Returns how many are live. */
uint8_t actors_move(uint8_t span);

/* The same for a range of bullets or shots, upwards from first or downwards from last. To save a
 * second visit, these also add each one's first layer to the sprite list, whether or not it fits.
 */
uint8_t actors_fly(uint8_t first, uint8_t count);
uint8_t actors_fly_backwards(uint8_t last, uint8_t count);

/* Add a range of slots to the sprite list, upwards from first or downwards from last. An actor
 * that does not fit whole ends the range. They return how many had a second layer. */
uint8_t actors_draw(uint8_t first, uint8_t count);
uint8_t actors_draw_backwards(uint8_t last, uint8_t count);

/* Frees each shot that touches a target among the first `span` enemies, and lists it in
 * sweep.strikes. Returns how many it listed. */
uint8_t actors_strike(uint8_t span);

/* Counts the timers of the first `span` enemies down as far as TIMER_DUE, and lists in `sweep` the
 * paths and the guns that are due, each from the slot in `turns` round. */
void actors_count_down(uint8_t span, uint8_t timers[THREAD_COUNT]);

/* The same for the first `span` volleys, in order. */
void actors_count_down_volleys(uint8_t span, uint8_t timers[VOLLEY_THREADS]);

#endif
