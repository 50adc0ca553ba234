/* Between the machine's chips and a frame of stored picture and sound. */
#ifndef HOST_FRAME_H
#define HOST_FRAME_H

#include "engine/replay/track.h"

#define PSG_ENVELOPE_SHAPE 13

/* Fills in all but envelope_starts. */
void frame_capture(track_frame *frame);

/* Puts the frame into the chips, leaving the sound's waves running. */
void frame_show(const track_frame *frame, bool start_envelope);

uint32_t frame_score(const track_frame *frame);

#endif
