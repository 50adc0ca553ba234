/* The actions that fire. */
#include "engine/core/field/laser.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/script/actions.h"
#include "game/play/script/sprite_bullets.h"
#include "game/play/script/volley_threads.h"

#include <string.h>

enum {
    GUNS_TOP = 10, /* an enemy holds its fire until it can be seen */
    GUNS_BOTTOM = 184,
    AIMED_FAN_LIMIT = 3 /* more sprites than these would crowd a line as they leave */
};

static bool may_fire(void) {
    return (uint8_t)(BODY_Y - GUNS_TOP) < GUNS_BOTTOM - GUNS_TOP &&
           !(player.bomb_ticks | player.wreck_ticks);
}

void script_queue(const volley_order *order) {
    static volley_order *queued;
    queued = volley_queue();
    if (queued) {
        memcpy(queued, order, sizeof *order);
        queued->picture = field.pictures;
    } else {
        script.retry = true;
        budget_hold_guns();
    }
}

void script_shape(volley_order *order) {
    static uint16_t turn;
    static uint16_t spacing;
    turn = (uint16_t)((uint16_t)script.operands.volley.turn << 8);
    spacing = script.operands.volley.spacing;
    if (THREAD_TURNS_BACK(script.thread->flags)) {
        turn = (uint16_t)-turn;
        spacing = (uint16_t)-spacing;
    }
    order->direction += turn;
    order->spacing = spacing;
    order->count = script.operands.volley.count;
}

/* An order to fire along the heading, from the body. */
static volley_order *begin_fire(void) {
    static volley_order order;
    order.kind = VOLLEY_FIRE;
    order.direction = POSITION(script.thread->heading);
    order.speed = script.thread->speed;
    order.look = script.thread->look == LOOK_SECOND;
    order.volley = 0;
    order.method = script_method();
    order.count = 1;
    order.x = BODY_X;
    order.y = BODY_Y;
    return &order;
}

/* Sprites move by the pixel, and can be fast. They are few, so tiles stand in when they run out. */
static bool takes_sprites(uint8_t count, bool is_aimed) {
    if (!field.shown || script.thread->look == LOOK_SPRITE) {
        return true;
    }
    return script.thread->look == LOOK_AUTO &&
           (script.thread->speed > FIELD_SPEED_LIMIT || (is_aimed && count <= AIMED_FAN_LIMIT)) &&
           count <= (uint8_t)(BULLET_SLOTS - bullets.sprites);
}

void script_shoot(void) {
    static volley_order *order;
    if (!may_fire()) {
        return;
    }
    order = begin_fire();
    if (takes_sprites(1, true)) {
        sprite_bullets_add(order, aim_at(script_request_ship()), BULLET_AIMED | order->method);
    } else {
        order->direction = POSITION(aim_toward(script_request_ship()));
        script_queue(order);
    }
}

/* Only a bullet that leaves the gun itself, and then flies straight, counts as aimed. */
static void fire_sprites(const volley_order *order) {
    static bullet_intent intent;
    uint8_t flags = script.thread->flags;
    intent.direction = script.thread->heading;
    intent.aiming = 0;
    if (flags & THREAD_AIMED && !script.operands.volley.script && !script.operands.volley.step_x) {
        intent.aiming =
            order->method | (flags & THREAD_LED ? BULLET_AIMED | BULLET_LED : BULLET_AIMED);
    }
    script.retry = !sprite_bullets_fire(order, &intent, &script.thread->progress);
}

static void place_curtain(volley_order *order) {
    bool mirrored = script.thread->flags & THREAD_MIRRORED;
    uint8_t dx = script.operands.volley.dx;
    uint8_t step = script.operands.volley.step_x;
    order->x = mirrored ? order->x - dx : order->x + dx;
    order->step_x = mirrored ? (uint8_t)-step : step;
}

static void fire(volley_order *order, bool as_sprites) {
    if (as_sprites) {
        fire_sprites(order);
    } else {
        script_queue(order);
    }
}

/* With every thread taken, the gun waits for one. */
static void fire_with_script(volley_order *order, bool as_sprites) {
    static uint8_t number;
    script.retry = true;
    if (!budget_try_urgent(PRICE_VOLLEY_START)) {
        return;
    }
    number = volley_threads_find_free();
    if (number == VOLLEY_THREADS) {
        budget.waited |= WAITED_GUN;
        return;
    }
    if (!script.thread->progress) {
        script.thread->volley = volley_new();
    }
    order->volley = script.thread->volley;
    script.retry = false;
    fire(order, as_sprites);
    if (!script.retry) {
        volley_threads_start(number, script.thread, script.operands.volley.script,
                             as_sprites ? LOOK_SPRITE : (uint8_t)(LOOK_FIRST + order->look));
    }
}

void script_volley(void) {
    static volley_order *order;
    if (!may_fire()) {
        script.thread->progress = 0;
        return;
    }
    order = begin_fire();
    script_shape(order);
    place_curtain(order);
    bool as_sprites =
        script.thread->progress || takes_sprites(order->count, script.thread->flags & THREAD_AIMED);
    if (script.operands.volley.script) {
        fire_with_script(order, as_sprites);
    } else {
        fire(order, as_sprites);
    }
}

/* One that the field has no room for is left out. */
void script_laser(void) {
    static laser beam;
    if (!may_fire() || !field.shown) {
        return;
    }
    beam.x = BODY_X;
    beam.y = BODY_Y;
    beam.direction = script.thread->heading;
    beam.sweep = script.operands.laser.sweep;
    if (THREAD_TURNS_BACK(script.thread->flags)) {
        beam.sweep = (int8_t)-beam.sweep;
    }
    beam.wide = script.operands.laser.wide;
    beam.warning = script.operands.laser.warning_ticks;
    beam.burning = script.operands.laser.ticks;
    laser_start(&beam);
}
