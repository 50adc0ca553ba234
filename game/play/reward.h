/* Points, the multiplier and pick-ups.
 *
 * Each outwitted bullet (outwit.h) raises the multiplier by one. It falls again when some seconds
 * pass with neither an outwitting nor a graze, and a death takes all of it. */
#ifndef PLAY_REWARD_H
#define PLAY_REWARD_H

#include <stdint.h>

#define TENS_TO_A_THOUSAND 100

typedef struct {
    uint16_t owed;           /* tens of points that are won, and not yet in the score */
    uint8_t boost;           /* the multiplier, less 1 */
    uint8_t boost_ticks;     /* until it falls */
    uint8_t graze_rest;      /* tile bullets have no memory, so they are grazed only now and then */
    uint8_t phase_spoilt;    /* by a death or a bomb, since the boss's phase began */
    uint8_t bonus_thousands; /* of the last phase's bonus, */
    uint8_t bonus_ticks;     /* and how much longer the status line shows it */
} reward_state;

extern reward_state reward;

/* Wins tens of points, times the multiplier. */
void reward_points(uint16_t tens);

void reward_graze(void);
void reward_outwit(void);
void reward_lose_multiplier(void);

/* kind is a PICKUP_... One that the ship has no room for is worth points. */
void reward_pickup(uint8_t kind);

/* A phase of a boss or mid-boss pays a bonus if it is beaten in time, with no death and no bomb. */
void reward_begin_phase(void);
void reward_end_phase(uint8_t in_time);

/* Moves some of what is owed into the score. */
void reward_pay(void);

void reward_tick(void);

#endif
