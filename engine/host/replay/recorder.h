/* Records play as a replay, with its result and its stored picture and sound.
 *
 *     machine_power_on(&setup);
 *     g_autoptr(recorder_state) recorder = recorder_new();
 *     recorded_tick tick = recorder_play_tick(down);    (each tick)
 *     recorder_add(recorder, &tick);
 *     g_autoptr(replay) recording = recorder_replay(recorder);
 */
#ifndef HOST_RECORDER_H
#define HOST_RECORDER_H

#include "engine/host/replay/frame.h"
#include "engine/replay/replay.h"

typedef struct recorder_state recorder_state;

/* Call it just after power-on or a restart. */
recorder_state *recorder_new(void);
void recorder_free(recorder_state *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(recorder_state, recorder_free)

/* False once the replay is at its limit; what was recorded until then stays whole. */
bool recorder_add(recorder_state *recorder, const recorded_tick *tick);

uint32_t recorder_ticks(const recorder_state *recorder);

/* The replay so far, to be freed. Recording may go on. */
replay *recorder_replay(recorder_state *recorder);

/* The mod that the machine holds, which new recordings name. NULL is none. */
void recorder_set_mod_name(const char *name);
const char *recorder_mod_name(void);

#endif
