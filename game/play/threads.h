/* Which of the enemies' threads run in a tick, and in what order. */
#ifndef PLAY_THREADS_H
#define PLAY_THREADS_H

/* Counts their timers down, and runs those that are due for as long as the budget lasts. */
void threads_tick(void);

#endif
