#include "game/play/script/run.h"

#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/script/actions.h"
#include "game/play/script/kernels/script_steps.h"
#include "game/play/script/volley_threads.h"

#include <stddef.h>

typedef struct {
    const budget_price *price;
    void (*function)(void);
} script_action;

static void go_on(void) {
}

#define ACTION(op, function) {&budget_prices[PRICE_##op], function},
static const script_action actions[] = {{&budget_prices[PRICE_MORE_STEPS], go_on},
                                        SCRIPT_ACTIONS(ACTION)};

void script_run(void) {
    static const script_action *action;
    script.retry = false;
    for (uint8_t op; (op = script_steps()) != OP_END;) {
        action = &actions[(uint8_t)(op - MORE_STEPS)];
        if (budget_pay_or_hold_guns(action->price)) {
            action->function();
            if (!script.retry) {
                continue;
            }
        }
        script.thread->next = script.at;
        return;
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
