/* The actions of a volley's script. Each is one order for all of its bullets. */
#include "game/play/script/actions.h"
#include "game/play/script/sprite_bullets.h"
#include "game/play/script/volley_threads.h"

/* The running thread is the first member of its volley's. */
#define VOLLEY ((volley_thread *)script.thread)

/* As it stands, the order changes neither their directions nor their speeds. */
static void begin_order(uint8_t kind) {
    script_order.kind = kind;
    script_order.direction = 0;
    script_order.speed = 0;
    script_order.sets = 0;
    script_order.step_x = 0;
    script_order.volley = script.thread->volley;
    script_order.look = VOLLEY->look == LOOK_SECOND;
    script_order.method = script_method();
}

/* The bullets are to take the thread's speed, and to make the turn that it has gathered. */
static void begin_order_to_go(uint8_t kind) {
    begin_order(kind);
    script_order.direction = POSITION(script.thread->heading);
    script_order.speed = script.thread->speed;
    script_order.sets = VOLLEY_SETS_SPEED;
    if (script.thread->flags & THREAD_HEADED) {
        script_order.sets |= VOLLEY_SETS_DIRECTION;
    }
}

/* A field that has closed has no bullets to steer. */
static void give_order(void) {
    if (VOLLEY->look == LOOK_SPRITE) {
        sprite_bullets_steer(&VOLLEY->pieces_done);
    } else if (field.shown) {
        script_queue_order();
    }
}

static void give_turning_order(void) {
    give_order();
    if (!script.retry) {
        script.thread->heading = 0;
        script.thread->flags &= (uint8_t)~THREAD_HEADED;
    }
}

void script_all_go(void) {
    begin_order_to_go(VOLLEY_STEER);
    give_turning_order();
}

void script_all_stop(void) {
    begin_order(VOLLEY_STEER);
    script_order.sets = VOLLEY_SETS_SPEED;
    give_order();
}

void script_all_aim(void) {
    begin_order(VOLLEY_AIM);
    script_order.count = script.operands.value;
    give_turning_order();
}

/* Tiles split into tiles, of either look, and sprites into sprites. */
void script_all_split(void) {
    static uint8_t look;
    if (!VOLLEY->pieces_id) {
        uint8_t id = volley_new();
        VOLLEY->pieces_id = id;
    }
    look = VOLLEY->look;
    if (look != LOOK_SPRITE && script.thread->look >= LOOK_FIRST) {
        look = script.thread->look;
    }
    begin_order_to_go(VOLLEY_SPLIT);
    script_order.child = VOLLEY->pieces_id;
    script_order.child_look = look == LOOK_SECOND;
    script_shape_order();
    give_turning_order();
    if (!script.retry) {
        VOLLEY->look = look;
        VOLLEY->pieces_id = 0;
        script.thread->volley = script_order.child;
    }
}
