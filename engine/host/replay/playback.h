/* Plays a replay on the machine: after any call here, machine_vdp and machine_psg hold the picture
 * and sound of the current tick. To come back to a game afterwards, machine_save it first.
 *
 * A recorded replay is first run unseen. If its buttons no longer give its result, the stored
 * picture and sound are played in their place. */
#ifndef HOST_PLAYBACK_H
#define HOST_PLAYBACK_H

#include "engine/replay/replay.h"

typedef struct playback_state playback_state;

/* Both leave the playback before the first tick. playback_new frees the replay, also on failure. */
playback_state *playback_open(const char *path, GError **error);
playback_state *playback_new(replay *recording, const char *name, GError **error);

/* For no more than the first `ticks`, so that the rest of a long recording need not be checked. */
playback_state *playback_new_until(replay *recording, uint32_t ticks, const char *name,
                                   GError **error);
void playback_free(playback_state *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(playback_state, playback_free)

/* Powers the machine on as a replay begins, for callers that feed it the buttons themselves. */
void playback_power_on(const replay *recording);

const replay *playback_replay(const playback_state *playback);

/* True when the stored picture and sound are playing. Tell the viewer so, and why. */
bool playback_shows_stored(const playback_state *playback);
const char *playback_stored_notice(const playback_state *playback);

/* Ticks played so far, and in all. */
uint32_t playback_position(const playback_state *playback);
uint32_t playback_length(const playback_state *playback);

uint32_t playback_score(const playback_state *playback);

/* Plays one tick; false at the end. Fast-forward is several steps a frame. */
bool playback_step(playback_state *playback);

/* Goes to the moment after `ticks` ticks, forwards or backwards; to the end if that is past it.
 * The first visit plays all that lies between. False if that is cancelled (progress.h) on the way.
 */
bool playback_seek(playback_state *playback, uint32_t ticks);

#endif
