/* Chores: the work of a stage's tick that can wait for a later one, in order of importance. */
#ifndef PLAY_CHORES_H
#define PLAY_CHORES_H

/* Last in a tick, once the timers have been counted down. */
void chores_do(void);

#endif
