/* Runs the threads that `sweep` lists as due, for as long as the budget lasts. Paths and guns that
 * must wait take turns at being first. A volley's script always ends, so none can starve. */
#ifndef PLAY_THREADS_H
#define PLAY_THREADS_H

void threads_run_paths(void);
void threads_run_guns(void);
void threads_run_volleys(void);

#endif
