/* Plays a replay on the machine: after any call here, machine_vdp and machine_psg hold the picture
 * and sound of the current tick. To come back to a game afterwards, machine_save it first.
 *
 * A recorded replay is first run unseen. If its buttons no longer give its result, the stored
 * picture and sound are played in their place. */
#ifndef HOST_PLAYER_H
#define HOST_PLAYER_H

#include "engine/replay/replay.h"

typedef struct player player;

/* Both leave the player before the first tick. player_new frees the replay, also on failure. */
player *player_open(const char *path, GError **error);
player *player_new(replay *flight, const char *name, GError **error);
void player_free(player *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(player, player_free)

/* Powers the machine on as a replay begins, for callers that feed it the buttons themselves. */
void player_power_on(const replay *flight);

const replay *player_replay(const player *playback);

/* True when the stored picture and sound are playing. Tell the viewer so, in these words. */
bool player_shows_stored(const player *playback);
#define PLAYER_STORED_NOTICE "recorded under other rules: showing the stored picture and sound"

/* Ticks played so far, and in all. */
uint32_t player_position(const player *playback);
uint32_t player_length(const player *playback);

/* Makes the length no more than this. */
void player_stop_at(player *playback, uint32_t ticks);

uint32_t player_score(const player *playback);

/* Plays one tick; false at the end. Fast-forward is several steps a frame. */
bool player_step(player *playback);

/* Goes to the moment after `ticks` ticks, forwards or backwards; to the end if that is past it. */
void player_seek(player *playback, uint32_t ticks);

#endif
