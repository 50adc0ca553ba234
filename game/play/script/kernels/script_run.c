#include "game/play/script/kernels/script_run.h"

#include "engine/core/hardware.h"
#include "game/play/budget.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/script/actions.h"

#include <string.h>

/* `distance` is the op's last two bytes, which the thread is already past. */
static void jump(script_thread *thread, const uint8_t *distance) {
    thread->next += (uint16_t)(distance[0] | (uint16_t)distance[1] << 8);
}

static void set_heading(script_thread *thread, aim_direction heading) {
    thread->heading = heading;
    thread->flags &= (uint8_t)~(THREAD_AIMED | THREAD_LED);
}

static void head(script_thread *thread, aim_direction heading) {
    if (thread->flags & THREAD_MIRRORED) {
        heading = AIM_LEFT - heading;
    }
    set_heading(thread, thread->flags & THREAD_FLIPPED ? (aim_direction)-heading : heading);
    thread->flags |= THREAD_HEADED;
}

static void change_speed(script_thread *thread, int8_t change) {
    int16_t speed = (int16_t)(thread->speed + change);
    thread->speed = speed < 0                    ? 0
                    : speed > SCRIPT_SPEED_LIMIT ? SCRIPT_SPEED_LIMIT
                                                 : (uint8_t)speed;
}

static void take_step(script_thread *thread, const uint8_t *op) {
    thread->next += 2;
    switch (op[0]) {
    case OP_JUMP:
        thread->next++;
        jump(thread, op + 1);
        break;
    case OP_BRANCH:
        thread->next += 2;
        if ((thread->flags & THREAD_TRUE) == op[1]) {
            jump(thread, op + 2);
        }
        break;
    case OP_COUNT:
        thread->next++;
        thread->counts[op[1]] = op[2];
        break;
    case OP_LOOP:
        thread->next += 2;
        if (--thread->counts[op[1]]) {
            jump(thread, op + 2);
        }
        break;
    case OP_SPEED:
        thread->speed = op[1];
        break;
    case OP_FASTER:
        change_speed(thread, (int8_t)op[1]);
        break;
    case OP_HEAD:
        head(thread, op[1]);
        break;
    case OP_TURN:
        set_heading(thread, THREAD_TURNS_BACK(thread->flags) ? thread->heading - op[1]
                                                             : thread->heading + op[1]);
        break;
    case OP_METHOD:
        thread->method = op[1];
        break;
    case OP_LOOK:
        thread->look = op[1];
        break;
    default:
        thread->flags ^= op[1];
        break;
    }
}

static bool take_action(script_thread *thread, const uint8_t *op) {
    const script_action *action = &script_actions[op[0] - OP_FIRST_ACTION];
    if (!budget_pay_or_hold_guns(action->price)) {
        return false;
    }
    uint16_t at = thread->next;
    memcpy(&script.operands, op + 2, op[1]);
    thread->next += (uint16_t)(2 + op[1]);
    action->function();
    if (script.retry) {
        thread->next = at;
    }
    return !script.retry;
}

void script_run(void) {
    script_thread *thread = script.thread;
    script.retry = false;
    for (;;) {
        const uint8_t *op = hw_map_bank(thread->bank) + thread->next;
        if (op[0] == OP_END) {
            *script.timer = TIMER_OFF;
            return;
        }
        if (op[0] == OP_WAIT) {
            *script.timer = TIMER_DUE + op[1];
            thread->next += 2;
            return;
        }
        if (op[0] >= OP_FIRST_ACTION) {
            if (!take_action(thread, op)) {
                return;
            }
        } else if (budget_try_urgent(PRICE_PLUS_STEP)) {
            take_step(thread, op);
        } else {
            return;
        }
    }
}
