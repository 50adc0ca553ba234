/* The field's share of a fight's frames: how many bullets it may hold, and which of a picture's two
 * frames does more of the work on them. */
#ifndef PLAY_FIELD_SHARE_H
#define PLAY_FIELD_SHARE_H

#include <stdint.h>

/* Runs the field's tick, once the timers have been counted down. `actor_lumps` is what the actors
 * take in an ordinary tick. As the last resort against a dropped frame, a picture takes a tick
 * longer. */
void field_share_tick(uint8_t actor_lumps);

#endif
