#include "game/play/threads.h"

#include "game/play/budget.h"
#include "game/play/enemies.h"

thread_turns turns;

static const uint8_t *due;

/* False if the budget ran out first. One thread may end or restart another that is due later. */
static bool run_next(void) {
    if ((budget.guns_held && *due >= FIRST_GUN_THREAD) || !budget_try(PRICE_THREAD)) {
        return false;
    }
    if (enemies.timers[*due] == TIMER_DUE) {
        enemies_run_thread(*due);
    }
    return !budget.guns_held || enemies.timers[*due] != TIMER_DUE;
}

/* The thread that ran out of time is first on the next tick, unless it was first on this one. */
static void pass_turn(void) {
    uint8_t thread = *due;
    bool is_gun = thread >= FIRST_GUN_THREAD;
    if (due == sweep.due || (is_gun && due[-1] < FIRST_GUN_THREAD)) {
        thread++;
    }
    if (is_gun) {
        turns.path = 0;
        turns.gun = thread - FIRST_GUN_THREAD;
    } else {
        turns.path = thread;
    }
}

void threads_note_waiting(const uint8_t *list) {
    while (*list < FIRST_GUN_THREAD) {
        list++;
    }
    if (*list != NO_THREAD) {
        budget.waited |= WAITED_GUN;
    }
}

void threads_run(void) {
    for (due = sweep.due; *due != NO_THREAD; due++) {
        if (!run_next()) {
            pass_turn();
            threads_note_waiting(due);
            return;
        }
    }
    turns.path = 0;
    turns.gun = 0;
}
