/* The bullet storm: the field at its limit, with the count and the dropped frames on screen. */
#ifndef PLAY_STORM_H
#define PLAY_STORM_H

#include "engine/aim/aim.h"

enum {
    STORM_QUEUE = 8
};

/* Bullets are aimed ahead on quiet ticks, so that a busy one has only to put them in. */
typedef struct {
    aim_velocity queue[STORM_QUEUE];
    uint16_t dropped_shown;
    uint8_t aimed; /* both count for ever */
    uint8_t fired;
    uint8_t wanted; /* bullets */
    uint8_t count_shown;
    aim_direction swirl;
    uint8_t unused;
} storm_state;

extern storm_state storm;

void storm_enter(void);
void storm_tick(void);

#endif
