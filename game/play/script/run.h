/* The interpreter. It alternates between a thread's steps, which a kernel takes, and its actions,
 * each of which is paid for from the budget before it is done. */
#ifndef PLAY_SCRIPT_RUN_H
#define PLAY_SCRIPT_RUN_H

#include "game/play/script/script.h"

/* Runs script.thread until it waits or ends, and sets its timer. If the budget runs out first, the
 * timer stays due. */
void script_run(void);

/* Counts the volleys' timers down, and runs those that are due for as long as the budget lasts.
 * Call it only if volley_threads.span is not 0. */
void script_run_volleys(void);

#endif
