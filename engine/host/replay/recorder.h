/* Records play as a replay, with its result and its stored picture and sound.
 *
 *     machine_power_on(&setup);
 *     g_autoptr(recorder) tape = recorder_new();
 *     recorded_tick tick = recorder_play_tick(down);    (each tick)
 *     recorder_add(tape, &tick);
 *     g_autoptr(replay) flight = recorder_replay(tape);
 */
#ifndef HOST_RECORDER_H
#define HOST_RECORDER_H

#include "engine/replay/replay.h"

typedef struct {
    button_mask down;
    bool envelope_started;
} recorded_tick;

/* machine_tick, watching for what leaves no trace in the chips' registers. It uses the machine's
 * tap. Any number of recorders may then add the tick. */
recorded_tick recorder_play_tick(button_mask down);

typedef struct recorder recorder;

/* Call it just after power-on or a restart. */
recorder *recorder_new(void);
void recorder_free(recorder *tape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(recorder, recorder_free)

/* False once the replay is at its limit; what was recorded until then stays whole. */
bool recorder_add(recorder *tape, const recorded_tick *tick);

uint32_t recorder_ticks(const recorder *tape);

/* The replay so far, to be freed. Recording may go on. */
replay *recorder_replay(recorder *tape);

/* Extends a replay's trail by the machine's state after a tick. It begins as 0. */
uint32_t recorder_extend_trail(uint32_t trail, uint32_t state_hash);

#endif
