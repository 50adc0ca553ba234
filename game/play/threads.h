/* Which of the enemies' threads run in a tick, and in what order. */
#ifndef PLAY_THREADS_H
#define PLAY_THREADS_H

/* Runs those in sweep.due for as long as the budget lasts: the paths, and then the guns. Those that
 * must wait take turns at being first. */
void threads_run(void);

#endif
