/* The bullet storm: the field at its limit, with the count and the dropped frames on screen. */
#ifndef PLAY_STORM_H
#define PLAY_STORM_H

#include "engine/aim/aim.h"

typedef struct {
    uint16_t dropped_shown;
    uint8_t wanted; /* bullets */
    uint8_t count_shown;
    uint8_t arm;
    aim_direction swirl;
} storm_state;

extern storm_state storm;

void storm_enter(void);
void storm_tick(void);

#endif
