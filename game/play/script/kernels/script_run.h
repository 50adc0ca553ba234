/* The interpreter. It takes a thread's steps itself, and calls a function of actions.h for each of
 * its actions. Both are paid for from the budget before they are done. */
#ifndef PLAY_SCRIPT_RUN_H
#define PLAY_SCRIPT_RUN_H

#include "game/play/script/script.h"

/* Runs script.thread until it waits or ends, and sets its timer. If the budget runs out first, or
 * an action is to be tried again, the thread stops at that op and the timer stays due. */
void script_run(void);

#endif
