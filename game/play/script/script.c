#include "game/play/script/script.h"

#include "game/play/budget.h"
#include "game/play/script/actions.h"
#include "game/play/script/kernels/script_steps.h"

script_context script;

#define ACTION_FUNCTION(op, function) function,
#define ACTION_PRICE(op, function) PRICE_##op,
static void (*const actions[])(void) = {SCRIPT_ACTIONS(ACTION_FUNCTION)};
static const uint8_t prices[] = {SCRIPT_ACTIONS(ACTION_PRICE)};

void script_start(script_thread *thread, asset_handle code) {
    thread->next = (uint16_t)((uint8_t)code * ASSET_ALIGNMENT);
    thread->bank = (uint8_t)(code >> 8);
    thread->progress = 0;
}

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
