/* The loops that visit every actor on every tick. A count or a span is at least 1. */
#ifndef PLAY_ACTORS_STEP_H
#define PLAY_ACTORS_STEP_H

#include "game/play/actors.h"

enum {
    NEAR_PIXELS = 11, /* from the ship, on each axis */
    NEAR_LIMIT = 3,
    STRIKE_PIXELS = 10,
    STRIKE_TOP = 14, /* above it an enemy has not been seen yet, and shots pass it by */
    STRIKE_SHOTS = SHOT_SLOTS / 2,
    THREAD_COUNT = 2 * ENEMY_SLOTS,
    NO_THREAD = 0xFF,

    TIMER_OFF = 0,
    TIMER_DUE = 1
};

/* What the loops are told and what they find. It lasts for one tick. */
typedef struct {
    uint8_t ship_x;
    uint8_t ship_y;
    uint8_t drift_x; /* of the ground, in pixels */
    uint8_t drift_y;
    uint8_t animation; /* the clock, in steps of SPRITE_PATTERN_STEP */
    uint8_t near_count;
    uint8_t near[NEAR_LIMIT];      /* slots */
    uint8_t due[THREAD_COUNT + 1]; /* ends with NO_THREAD */
    uint8_t striker;
} actors_sweep;

extern actors_sweep sweep;

/* Moves a range of slots, frees those that have left, and adds to sweep.near those that touch and
 * are near the ship. Returns how many are live. */
uint8_t actors_move(uint8_t first, uint8_t count);

/* Add a range of slots to the sprite list, upwards from first or downwards from last. An actor
 * that does not fit whole ends the range. */
void actors_draw(uint8_t first, uint8_t count);
void actors_draw_backwards(uint8_t last, uint8_t count);

/* The first free slot of a range, or NULL. */
actor *actors_find_free(uint8_t first, uint8_t count);

/* Looks among the first `span` enemies for a target that one of STRIKE_SHOTS slots is touching.
 * Returns 1 + its slot, with the shot's slot in sweep.striker, or else 0. */
uint8_t actors_find_struck(uint8_t first_shot, uint8_t span);

/* The strength of all that are vital. */
uint16_t actors_vital_strength(void);

/* Counts the timers of the first `span` enemies down as far as TIMER_DUE, and lists in sweep.due
 * those that are: every path, and then every gun. */
void actors_count_down(uint8_t span, uint8_t timers[THREAD_COUNT]);

#endif
