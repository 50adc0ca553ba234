/* What each method costs on an MSX's Z80, as this build's benchmark measured it. */
#ifndef AIM_ANALYSIS_COST_H
#define AIM_ANALYSIS_COST_H

#include "engine/aim/analysis/grid.h"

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

/* A figure that a routine does not have is 0. */
typedef struct {
    aim_cycles direction; /* from dx and dy to a direction */
    aim_cycles velocity;  /* from dx and dy to a velocity of 4 pixels a tick */
    aim_bytes direction_bytes;
    aim_bytes velocity_bytes;
} aim_cost;

/* The grids that the benchmark measures: every power of two within these, whole and quarter. */
enum {
    AIM_MEASURED_CELLS = 7,      /* 1 to 64 pixels */
    AIM_MEASURED_DIRECTIONS = 6, /* 8 to 256 */
    AIM_FEWEST_MEASURED_DIRECTIONS = 8,
    AIM_MEASURED_GRIDS = 2 * AIM_MEASURED_CELLS * AIM_MEASURED_DIRECTIONS
};

static inline aim_grid aim_measured_grid(int index) {
    return (aim_grid){.cell = 1 << (index / AIM_MEASURED_DIRECTIONS % AIM_MEASURED_CELLS),
                      .directions = AIM_FEWEST_MEASURED_DIRECTIONS
                                    << (index % AIM_MEASURED_DIRECTIONS),
                      .quarter = index < AIM_MEASURED_GRIDS / 2};
}

/* Each gives NULL in a build without SDCC or z80ex. */
const aim_cost *aim_cost_of(uint8_t method);

/* Of the method's routine for one fixed speed; NULL if it has none. */
const aim_cost *aim_fixed_cost_of(uint8_t method);

/* Of what `thetawing aim table` writes; NULL for a grid that was not measured or fits no Z80. */
const aim_cost *aim_grid_cost_of(const aim_grid *grid);

#endif
