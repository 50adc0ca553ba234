/* Replays of seeded random input. */
#ifndef WATCH_RANDOM_FLIGHT_H
#define WATCH_RANDOM_FLIGHT_H

#include "engine/replay/replay.h"

#define EVERY_BUTTON UINT16_MAX

/* Seeds in a row go through every way to start. Any allowed button may be held with any other. */
replay *random_flight(uint32_t seed, uint32_t ticks, button_mask allowed);

#endif
