/* What a routine costs. A figure that a routine does not have is 0. */
#ifndef AIM_KIT_MEASURE_H
#define AIM_KIT_MEASURE_H

#include "engine/aim/kit/routine.h"

#define LOAD_SPEED_CYCLES 8 /* `ld l,n` between a direction and its second half */

/* Runs it over every target, which takes a fraction of a second. */
bool aim_routine_cost(const aim_routine *routine, aim_cost *cost, GError **error);

/* Only the bytes, which take no running. */
bool aim_routine_size(const aim_routine *routine, aim_cost *cost, GError **error);

/* The cycles of its second half for each direction, with the loading of a speed if it takes one. */
bool aim_routine_second_half(const aim_routine *routine, uint32_t cycles[METER_DIRECTIONS],
                             GError **error);

/* The mean and the worst. `second_half`, if not NULL, is added by each answer's direction. */
aim_cycles aim_run_cycles(const meter_run *run, const uint32_t *second_half);

#endif
