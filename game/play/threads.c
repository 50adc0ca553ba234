#include "game/play/threads.h"

#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/script/run.h"
#include "game/play/script/volley_threads.h"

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

static bool is_gun_due(void) {
    while (*due < FIRST_GUN_THREAD) {
        due++;
    }
    return *due != NO_THREAD;
}

static void give_up(void) {
    pass_turn();
    budget.gun_waited = is_gun_due();
}

void threads_tick(void) {
    actors_count_down(enemies.span, enemies.timers);
    if (volley_threads.span) {
        script_run_volleys();
    }
    for (due = sweep.due; *due != NO_THREAD; due++) {
        if (!run_next()) {
            give_up();
            return;
        }
    }
    turns.path = 0;
    turns.gun = 0;
}
