/* The actions of format.h, and what they share. Each works on the running script (script.h): its
 * thread, its body and the operands of its op. Its price has been paid. */
#ifndef PLAY_SCRIPT_ACTIONS_H
#define PLAY_SCRIPT_ACTIONS_H

#include "game/play/budget.h"
#include "game/play/script/script.h"

#define SCRIPT_DECLARE(op, function) void function(void);
SCRIPT_ACTIONS(SCRIPT_DECLARE)

typedef struct {
    const budget_price *price;
    void (*function)(void);
} script_action;

extern const script_action script_actions[OP_TOTAL - OP_FIRST_ACTION];

/* Where the body is, in pixels. */
#define BODY_X PIXEL(script.body->mover.x)
#define BODY_Y PIXEL(script.body->mover.y)

/* The method that the thread is to use, which the player may have overruled. */
uint8_t script_method(void);

/* A request with the thread's method and speed, for aim_along; or also with the way from its body
 * to the ship, for any function of aim.h. It lasts until the next call of either. */
aim_request *script_request(void);
aim_request *script_request_ship(void);

/* Gives script_order the count and the directions of the op's volley, from the direction it has. */
void script_shape_order(void);

/* Hands script_order to the field. If its queue is full, the action is to be tried again. */
void script_queue_order(void);

/* Records what a test found. */
void script_answer(bool is_true);

/* The action is to be tried again on a later tick, and no other gun is to fire before that. */
#define script_put_off() (script.retry = true, budget_hold_guns())

/* Pays for passing over slots in search of an enemy, or else puts the action off. */
bool script_pay_for_search(uint8_t slots);

/* The first live enemy of a kind, or NULL. It searches up to enemies.span. */
actor *script_find_enemy(uint8_t kind);

#endif
