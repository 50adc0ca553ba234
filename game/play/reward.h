/* Points, graze chains and pick-ups. */
#ifndef PLAY_REWARD_H
#define PLAY_REWARD_H

#include <stdint.h>

/* No kill is worth so much that it overflows from here. */
#define REWARD_OWED_LIMIT 50000U

typedef struct {
    uint16_t owed; /* tens of points that are won, and not yet in the score */
    uint8_t chain;
    uint8_t chain_ticks;
    uint8_t graze_rest; /* tile bullets have no memory, so they are grazed only now and then */
    uint8_t unused;
} reward_state;

extern reward_state reward;

/* A graze is worth ten points for each link of its chain. */
void reward_graze(void);
void reward_break_chain(void);

/* kind is a PICKUP_... One that the ship has no room for is worth points. */
void reward_pickup(uint8_t kind);

/* Pays some of what is owed. */
void reward_pay(void);

void reward_tick(void);

#endif
