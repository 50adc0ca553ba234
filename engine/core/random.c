#include "engine/core/random.h"

/* Zero is the one state that a xorshift never leaves. */
#define STATE_FOR_SEED_ZERO 0xACE1u

uint16_t random_state;

void random_seed(uint16_t seed) {
    random_state = seed ? seed : STATE_FOR_SEED_ZERO;
}

/* Shifts of 7, 9 and 8 give the full period, and are nearly byte moves on a Z80. */
uint8_t random_byte(void) {
    uint16_t state = random_state;
    state ^= (uint16_t)(state << 7);
    state ^= state >> 9;
    state ^= (uint16_t)(state << 8);
    random_state = state;
    return (uint8_t)state;
}
