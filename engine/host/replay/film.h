/* Exports a replay as an animated GIF of 30 frames a second. */
#ifndef HOST_FILM_H
#define HOST_FILM_H

#include "engine/host/replay/player.h"

#define FILM_TICK_LIMIT (30 * 60 * REPLAY_TICKS_PER_SECOND)

/* A VDP colour index as 0xRRGGBB. */
uint32_t film_colour(uint8_t index);

/* Films from the player's position until `until` ticks have been played, or the replay ends, and
 * leaves the player there. */
bool film_export(player *playback, uint32_t until, const char *path, GError **error);

#endif
