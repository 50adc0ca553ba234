#include "game/play/threads.h"

#include "game/play/budget.h"
#include "game/play/enemies.h"

thread_turns turns;

static const uint8_t *due;

/* False if the budget ran out at `due`. One thread may end or restart another that is due later. */
static bool run_all(void) {
    for (due = sweep.due; *due != NO_THREAD; due++) {
        if ((budget.guns_held && *due >= FIRST_GUN_THREAD) || !budget_try(PRICE_THREAD)) {
            return false;
        }
        if (!enemies_run_thread(*due) && budget.guns_held) {
            return false;
        }
    }
    return true;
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

void threads_run(void) {
    if (run_all()) {
        turns.path = 0;
        turns.gun = 0;
        return;
    }
    pass_turn();
    if (sweep.gun_is_due) {
        budget.waited |= WAITED_GUN;
    }
}
