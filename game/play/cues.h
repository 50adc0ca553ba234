/* Cues: what the stage's file has timed. One list plays at a time, by stage.clock: the stage's
 * waves, a phase's parts, or a boss's arrival or death. */
#ifndef PLAY_CUES_H
#define PLAY_CUES_H

#include "game/play/stage.h"

/* Plays a list from this cue on, with the clock at `tick`. */
#define cues_begin(place, tick)                                                                    \
    (stage.next_cue = (place), stage.next_cue_tick = 0, stage.clock = (tick))

#define cues_have_ended() (stage.next_cue_tick == END_OF_CUES)

#define cues_are_due() (stage.next_cue_tick <= stage.clock)

/* If the budget allows. */
void cues_play_next(void);

#endif
