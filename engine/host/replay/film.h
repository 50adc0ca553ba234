/* Exports a replay as an animated GIF of 30 frames a second. */
#ifndef HOST_FILM_H
#define HOST_FILM_H

#include "engine/host/replay/playback.h"

#define FILM_TICK_LIMIT (30 * 60 * TICKS_PER_SECOND)

/* Films from the playback's position until `until` ticks have been played, or the replay ends, and
 * leaves the playback there. */
bool film_export(playback_state *playback, uint32_t until, const char *path, GError **error);

#endif
