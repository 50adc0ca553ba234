/* What each method costs on an MSX's Z80, as this build's benchmark measured it. */
#ifndef AIM_ANALYSIS_COST_H
#define AIM_ANALYSIS_COST_H

#include "engine/aim/aim.h"

/* With the wait state, call and return included. */
typedef struct {
    uint32_t mean;
    uint32_t worst;
} aim_cycles;

/* Everything that the linker pulls in. */
typedef struct {
    uint32_t code;
    uint32_t table;
} aim_bytes;

typedef struct {
    aim_cycles direction; /* from dx and dy to a direction */
    aim_cycles velocity;  /* from dx and dy to a velocity of 4 pixels a tick */
    aim_bytes direction_bytes;
    aim_bytes velocity_bytes;
} aim_cost;

/* NULL in a build without SDCC or z80ex. */
const aim_cost *aim_cost_of(uint8_t method);

#endif
