#include "game/play/threads.h"

#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/script/kernels/script_run.h"
#include "game/play/script/volley_threads.h"

#include <stddef.h>

thread_turns turns;

static const uint8_t *due;

/* A thread can also stay due for want of something other than time, and holds up no other then. */
#define RAN_OUT_OF_TIME() (budget.guns_held && *script.timer == TIMER_DUE)

/* The thread that ran out of time is first on the next tick, unless it was first on this one. */
#define NEXT_TURN(list) (due == (list) ? *due + 1 : *due)

void threads_run_paths(void) {
    for (due = sweep.due_paths; *due != NO_THREAD; due++) {
        if (!budget_try(PRICE_PATH)) {
            break;
        }
        enemies_run_path(*due);
        if (RAN_OUT_OF_TIME()) {
            break;
        }
    }
    turns.path = *due == NO_THREAD ? 0 : NEXT_TURN(sweep.due_paths);
}

void threads_run_guns(void) {
    for (due = sweep.due_guns; *due != NO_THREAD; due++) {
        if (!budget_try(PRICE_GUN)) {
            break;
        }
        enemies_run_gun(*due);
        if (RAN_OUT_OF_TIME()) {
            break;
        }
    }
    if (*due == NO_THREAD) {
        turns.gun = 0;
    } else {
        turns.gun = NEXT_TURN(sweep.due_guns);
        budget.waited |= WAITED_GUN;
    }
}

void threads_run_volleys(void) {
    script.body = NULL;
    for (due = sweep.due_volleys;
         *due != NO_THREAD && !budget.guns_held && budget_try_urgent(PRICE_VOLLEY_THREAD); due++) {
        script.timer = &volley_threads.timers[*due];
        script.thread = &volley_threads.threads[*due].thread;
        script_run();
    }
}
