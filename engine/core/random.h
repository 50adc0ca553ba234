/* The game's one source of chance: a 16-bit xorshift, the same on both machines. */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stdint.h>

extern uint16_t random_state;

/* Every seed is valid, 0 included. */
void random_seed(uint16_t seed);
uint8_t random_byte(void);

#endif
