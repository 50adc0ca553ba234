/* The actions that fire. */
#include "engine/core/field/laser.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/script/actions.h"
#include "game/play/script/sprite_bullets.h"
#include "game/play/script/volley_threads.h"

enum {
    GUNS_TOP = 10, /* an enemy holds its fire until it can be seen */
    GUNS_BOTTOM = 184,
    AIMED_FAN_LIMIT = 3 /* more sprites than these would crowd a line as they leave */
};

void script_queue_order(void) {
    if (!volley_queue_copy(&script_order)) {
        script_put_off();
    }
}

void script_shape_order(void) {
    uint16_t turn = (uint16_t)((uint16_t)script.operands.volley.turn << 8);
    if (THREAD_TURNS_BACK(script.thread->flags)) {
        script_order.direction -= turn;
        script_order.spacing = (uint16_t)-script.operands.volley.spacing;
    } else {
        script_order.direction += turn;
        script_order.spacing = script.operands.volley.spacing;
    }
    script_order.count = script.operands.volley.count;
}

/* Begins an order to fire along the heading, from the body's x. False if the gun is to hold its
 * fire.
 */
static bool begin_fire(uint8_t y) {
    script_order.y = y;
    if ((uint8_t)(script_order.y - GUNS_TOP) >= GUNS_BOTTOM - GUNS_TOP ||
        (player.bomb_ticks | player.wreck_ticks)) {
        return false;
    }
    script_order.x = BODY_X;
    script_order.kind = VOLLEY_FIRE;
    script_order.direction = POSITION(script.thread->heading);
    script_order.speed = script.thread->speed;
    script_order.look = script.thread->look == LOOK_SECOND;
    script_order.volley = 0;
    script_order.method = script_method();
    return true;
}

/* Sprites move by the pixel, and can be fast. They are few, so tiles stand in when they run out. */
static bool order_takes_sprites(uint8_t is_aimed) {
    if (!field.shown || script.thread->look == LOOK_SPRITE) {
        return true;
    }
    if (script_order.speed <= FIELD_SPEED_LIMIT &&
        (!is_aimed || script_order.count > AIMED_FAN_LIMIT)) {
        return false;
    }
    return script.thread->look == LOOK_AUTO && bullets_have_sprites_for(script_order.count);
}

/* Two methods are finer than any direction, and slower. */
static void shoot_sprite(void) {
    if ((script_order.method == AIM_PYTHAGORAS || script_order.method == AIM_RATIO_FINE) &&
        !budget_try(PRICE_PLUS_EXACT_AIM)) {
        script_put_off();
        return;
    }
    sprite_bullets_add(aim_at(script_request_ship()), BULLET_AIMED | script_order.method);
}

void script_shoot(void) {
    if (!begin_fire(BODY_Y)) {
        return;
    }
    script_order.count = 1;
    if (order_takes_sprites(true)) {
        shoot_sprite();
    } else {
        script_order.direction = POSITION(aim_toward(script_request_ship()));
        script_queue_order();
    }
}

/* Only a bullet that leaves the gun itself, and then flies straight, counts as aimed. */
static void fire_sprites(void) {
    uint8_t flags = script.thread->flags;
    uint8_t aiming = 0;
    if (flags & THREAD_AIMED && !(script_order.volley | script_order.step_x |
                                  script.operands.muzzle.dx | script.operands.muzzle.dy)) {
        aiming =
            script_order.method | (flags & THREAD_LED ? BULLET_AIMED | BULLET_LED : BULLET_AIMED);
    }
    sprite_bullets_fire(aiming, &script.thread->progress);
}

/* Sprites that have begun to leave are finished as sprites. Returns the look that they have. */
static uint8_t fire(void) {
    if (script.thread->progress || order_takes_sprites(script.thread->flags & THREAD_AIMED)) {
        fire_sprites();
        return LOOK_SPRITE;
    }
    script_queue_order();
    return LOOK_FIRST + script_order.look;
}

/* With every thread taken, the gun waits for one. */
static void fire_with_script(void) {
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
    script_order.volley = script.thread->progress ? script.thread->volley : volley_new();
    script.thread->volley = script_order.volley;
    script.retry = false;
    uint8_t look = fire();
    if (!script.retry) {
        volley_threads_start(number, look);
    }
}

/* A muzzle above or below the screen holds its fire, and one past a side comes in at the other. */
static bool begin_fire_at_muzzle(void) {
    uint8_t y = script.thread->flags & THREAD_FLIPPED ? BODY_Y - script.operands.muzzle.dy
                                                      : BODY_Y + script.operands.muzzle.dy;
    if (!begin_fire(y)) {
        return false;
    }
    if (script.thread->flags & THREAD_MIRRORED) {
        script_order.x -= script.operands.muzzle.dx;
    } else {
        script_order.x += script.operands.muzzle.dx;
    }
    return true;
}

void script_volley(void) {
    if (!begin_fire_at_muzzle()) {
        script.thread->progress = 0;
        return;
    }
    script_shape_order();
    script_order.step_x = script.operands.volley.step_x;
    if (script.thread->flags & THREAD_MIRRORED) {
        script_order.step_x = (uint8_t)-script_order.step_x;
    }
    if (script.operands.volley.script) {
        fire_with_script();
    } else {
        fire();
    }
}

/* One that the field has no room for is left out, and is reported as a wait. */
void script_laser(void) {
    static laser beam;
    if (!begin_fire_at_muzzle() || !field.shown) {
        return;
    }
    beam.x = script_order.x;
    beam.y = script_order.y;
    beam.direction = script.thread->heading;
    beam.sweep = script.operands.laser.sweep;
    if (THREAD_TURNS_BACK(script.thread->flags)) {
        beam.sweep = (int8_t)-beam.sweep;
    }
    beam.wide = script.operands.laser.wide;
    beam.warning = script.operands.laser.warning_ticks;
    beam.burning = script.operands.laser.ticks;
    if (laser_start(&beam) == LASER_LIMIT) {
        budget.waited |= WAITED_GUN;
    }
}
