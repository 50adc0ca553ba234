/* The bullet storm: the field at its limit, with the count and the dropped frames on screen. */
#ifndef PLAY_STORM_H
#define PLAY_STORM_H

#include "engine/core/field/field.h"

/* It has two eyes, one for each look, which are mirror images. */
typedef struct {
    uint16_t dropped_shown;
    uint16_t count_shown;
    uint16_t wanted; /* bullets; it rises by one a picture */
    aim_direction sways[FIELD_LOOKS];
} storm_state;

extern storm_state storm;

void storm_enter(void);
void storm_tick(void);

#endif
