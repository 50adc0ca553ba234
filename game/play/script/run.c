#include "game/play/script/run.h"

#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/script/actions.h"
#include "game/play/script/kernels/script_steps.h"
#include "game/play/script/volley_threads.h"

#include <stddef.h>

#define ACTION_FUNCTION(op, function) function,
#define ACTION_PRICE(op, function) PRICE_##op,
static void (*const actions[])(void) = {SCRIPT_ACTIONS(ACTION_FUNCTION)};
static const uint8_t prices[] = {SCRIPT_ACTIONS(ACTION_PRICE)};

void script_run(void) {
    static uint8_t action;
    script.retry = false;
    while ((action = script_steps()) != OP_END) {
        if (action == MORE_STEPS) {
            if (!budget_try_urgent(PRICE_MORE_STEPS)) {
                return;
            }
            continue;
        }
        action -= OP_LAST_STEP + 1;
        if (!budget_try_urgent(prices[action])) {
            return;
        }
        actions[action]();
        if (script.retry) {
            return;
        }
        script.thread->next = script.after;
    }
}

static void run_volley(uint8_t *timer) {
    if (budget_try_urgent(PRICE_VOLLEY_THREAD)) {
        script.timer = timer;
        script.thread = &volley_threads.threads[(uint8_t)(timer - volley_threads.timers)].thread;
        script.body = NULL;
        script_run();
    }
}

void script_run_volleys(void) {
    static uint8_t *timer;
    static uint8_t left;
    if (!budget_try_urgent(PRICE_VOLLEY_TIMERS) ||
        !budget_try_each(PRICE_EACH_VOLLEY_TIMER, volley_threads.span)) {
        return;
    }
    timer = volley_threads.timers;
    left = volley_threads.span;
    do {
        if (*timer > TIMER_DUE) {
            --*timer;
        }
        if (*timer == TIMER_DUE && !budget.guns_held) {
            run_volley(timer);
        }
        timer++;
    } while (--left);
    if (timer[-1] == TIMER_OFF) {
        volley_threads.span--;
    }
}
