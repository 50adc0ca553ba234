/* Brings the real game to a chosen moment, with the ship unharmed and its guns silent. */
#ifndef TESTS_PILOT_RIG_H
#define TESTS_PILOT_RIG_H

#include "engine/host/machine.h"
#include "game/tools/pilot/sight.h"

/* Stages count from 1. To the tick before a wave's row, with the screen cleared. */
void rig_reach_row(int stage_number, uint8_t difficulty, int row);

/* To the start of the boss's first phase. */
void rig_reach_boss(int stage_number, uint8_t difficulty);

/* One tick in which nothing can hit the ship. */
void rig_idle(void);

/* The ship can be hit from here on. */
void rig_place_ship(point place);

/* The machine as it is, for machine_restore. Free it. */
void *rig_snapshot(void);

#endif
