/* Between the machine's chips and a frame of stored picture and sound. It needs the C
 * library alone. */
#ifndef HOST_FRAME_H
#define HOST_FRAME_H

#include "engine/replay/changes.h"
#include "engine/replay/spell.h"

#define PSG_ENVELOPE_SHAPE 13

typedef struct {
    button_mask down;
    bool envelope_started;
} recorded_tick;

/* machine_tick, watching for what leaves no trace in the chips' registers. It uses the machine's
 * tap. Any number of recorders may then add the tick. */
recorded_tick recorder_play_tick(button_mask down);

/* Extends a replay's trail by the machine's state after a tick. It begins as 0. */
uint32_t recorder_extend_trail(uint32_t trail, uint32_t state_hash);

/* The score, the stage and the state hash, as the machine stands. */
void frame_note_result(replay_result *result);

/* Brings a recording's frame and result up to date with the tick that was just played. */
void frame_follow(track_frame *frame, replay_result *result, const recorded_tick *tick);

/* Fills in all but envelope_starts. */
void frame_capture(track_frame *frame);

/* Puts the frame into the chips, leaving the sound's waves running. */
void frame_show(const track_frame *frame, bool start_envelope);

uint32_t frame_score(const track_frame *frame);

#endif
