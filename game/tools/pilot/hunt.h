/* Where the pilot would go to shoot, if nothing were shooting back. */
#ifndef PILOT_HUNT_H
#define PILOT_HUNT_H

#include "game/tools/pilot/sight.h"

/* Start it as zeros. */
typedef struct {
    int thwarted_ticks; /* for which all that the phase waits for has been shielded */
    bool closes_in;     /* for the rest of this phase, since a shield may open from close by */
} hunter;

/* `targets` are the enemies as it believes them to be now, `ticks` after the last call. */
point hunt_goal(hunter *self, const blip *targets, int count, int ticks);

#endif
