/* The boss outside its phases: it arrives, reels and dies, and a mid-boss gives the screen back. */
#ifndef PLAY_BOSS_STEPS_H
#define PLAY_BOSS_STEPS_H

#include "game/play/stage_format.h"

/* Does what the budget allows of boss.step, which is not BOSS_FIGHTS. */
void boss_take_step(void);

/* For a stage's enter, with the scenery at the fight's line: loads all that boss.phase_index needs,
 * so that the phase begins with no arrival. */
void boss_skip_arrival(void);

/* A cue of an arrival or a death that brings in no enemy. */
void boss_play_cue(const stage_cue *cue);

#endif
