/* Volleys with scripts. All the bullets of a volley share one thread, whose heading is a turn that
 * they have yet to make: each keeps its own direction. */
#ifndef PLAY_VOLLEY_THREADS_H
#define PLAY_VOLLEY_THREADS_H

#include "game/play/kernels/actors_step.h"
#include "game/play/script/script.h"

typedef struct {
    script_thread thread;
    uint8_t look;      /* that its bullets have now, LOOK_AUTO apart; the thread's is for pieces */
    uint8_t pieces_id; /* of a split that is under way, or 0 */
    uint8_t pieces_done; /* of the sprite that is being split */
    uint8_t unused;
} volley_thread;

typedef struct {
    volley_thread threads[VOLLEY_THREADS];
    uint8_t timers[VOLLEY_THREADS]; /* as an enemy's; a thread that is off is free */
    uint8_t span;                   /* threads up to the last in use */
    uint8_t unused;
} volley_threads_state;

extern volley_threads_state volley_threads;

/* A free thread's number, or VOLLEY_THREADS. */
uint8_t volley_threads_find_free(void);

/* Gives a free thread the volley that the running script has just fired, and its op's script. */
void volley_threads_start(uint8_t number, uint8_t look);

#endif
