/* The actions of a volley's script. Each is one order for all of its bullets. */
#include "game/play/script/actions.h"
#include "game/play/script/sprite_bullets.h"
#include "game/play/script/volley_threads.h"

#include <string.h>

/* The running thread is the first member of its volley's. */
#define VOLLEY ((volley_thread *)script.thread)

static volley_order *begin_order(uint8_t kind) {
    static volley_order order;
    memset(&order, 0, sizeof order);
    order.kind = kind;
    order.volley = script.thread->volley;
    order.look = VOLLEY->look == LOOK_SECOND;
    order.method = script_method();
    return &order;
}

/* The bullets are to take the thread's speed, and to make the turn that it has gathered. */
static volley_order *begin_order_to_go(uint8_t kind) {
    volley_order *order = begin_order(kind);
    order->direction = POSITION(script.thread->heading);
    order->speed = script.thread->speed;
    order->sets = script.thread->flags & THREAD_HEADED ? VOLLEY_SETS_SPEED | VOLLEY_SETS_DIRECTION
                                                       : VOLLEY_SETS_SPEED;
    return order;
}

/* False if the action is to be tried again. A field that has closed has no bullets to steer. */
static bool give(const volley_order *order) {
    if (VOLLEY->look == LOOK_SPRITE) {
        script.retry = !sprite_bullets_steer(order, &script.thread->progress, &VOLLEY->pieces_done);
    } else if (field.shown) {
        script_queue(order);
    }
    return !script.retry;
}

static void forget_turn(void) {
    script.thread->heading = 0;
    script.thread->flags &= (uint8_t)~THREAD_HEADED;
}

void script_all_go(void) {
    if (give(begin_order_to_go(VOLLEY_STEER))) {
        forget_turn();
    }
}

void script_all_stop(void) {
    volley_order *order = begin_order(VOLLEY_STEER);
    order->sets = VOLLEY_SETS_SPEED;
    give(order);
}

void script_all_aim(void) {
    volley_order *order = begin_order(VOLLEY_AIM);
    order->count = script.operands.value;
    if (give(order)) {
        forget_turn();
    }
}

/* Tiles split into tiles, of either look, and sprites into sprites. */
void script_all_split(void) {
    static volley_order *order;
    static volley_thread *volley;
    volley = VOLLEY;
    if (!volley->pieces_id) {
        volley->pieces_id = volley_new();
    }
    uint8_t look = volley->look;
    if (look != LOOK_SPRITE && volley->thread.look >= LOOK_FIRST) {
        look = volley->thread.look;
    }
    order = begin_order_to_go(VOLLEY_SPLIT);
    order->child = volley->pieces_id;
    order->child_look = look == LOOK_SECOND;
    script_shape(order);
    if (give(order)) {
        forget_turn();
        volley->look = look;
        volley->thread.volley = volley->pieces_id;
        volley->pieces_id = 0;
    }
}
