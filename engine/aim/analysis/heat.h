/* The colours of a heat map of miss distance: dark for a hit, through red, to pale yellow. They
 * grow lighter all the way, so they read in grey and to colour-blind people. */
#ifndef AIM_ANALYSIS_HEAT_H
#define AIM_ANALYSIS_HEAT_H

#include <stdint.h>

#define AIM_HEAT_TOP 32.0 /* pixels; worse misses have the same colour */

/* Where a miss lies along a legend, 0..1. A square root, to keep small misses apart. */
double aim_heat_position(double miss);

/* 0xRRGGBB, at a place on the legend or for a miss. */
uint32_t aim_heat_ramp(double position);
uint32_t aim_heat_colour(double miss);

#endif
