/* Seeded random stages that use every statement of the waves language, as hard on the Z80 as it
 * allows, and random play in them. */
#ifndef METER_RANDOM_STAGE_H
#define METER_RANDOM_STAGE_H

#include "engine/replay/replay.h"

enum {
    RANDOM_STAGE_FLIGHTS = 5 /* that start in different parts of a stage */
};

/* Writes a mod of `count` stages into an empty folder. Each has the next seed. */
bool random_stages_write(const char *folder, uint32_t first_seed, int count, GError **error);

/* One of the flights through that mod's stage, which counts from 0. */
replay *random_stage_flight(uint32_t first_seed, int stage_number, int flight);

#endif
