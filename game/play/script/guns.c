/* The actions that fire. */
#include "engine/core/field/volley.h"
#include "game/looks.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/script/actions.h"
#include "game/play/stage_format.h"

enum {
    GUNS_TOP = 10, /* an enemy holds its fire until it can be seen */
    GUNS_BOTTOM = 184,
    POINT_BLANK = 20 /* pixels: nobody could dodge a bullet from nearer, so none is fired */
};

static bool may_fire(void) {
    return (uint8_t)(BODY_Y - GUNS_TOP) < GUNS_BOTTOM - GUNS_TOP &&
           !(player.bomb_ticks | player.wreck_ticks);
}

static void add_sprite(uint8_t x, uint8_t y, aim_velocity velocity) {
    static actor *bullet;
    if ((uint8_t)(x - sweep.ship_x + POINT_BLANK) <= 2 * POINT_BLANK &&
        (uint8_t)(y - sweep.ship_y + POINT_BLANK) <= 2 * POINT_BLANK) {
        return;
    }
    bullet = actors_find_free(FIRST_BULLET, BULLET_SLOTS);
    if (!bullet) {
        return;
    }
    bullets.sprites++;
    bullet->traits.pattern = PATTERN(SLOT_BULLETS + script_method());
    bullet->traits.animation = 0;
    bullet->traits.colour = look_colours[script_method()];
    bullet->traits.role = ROLE_BULLET;
    bullet->traits.flags = ACTOR_VISIBLE | ACTOR_TOUCHES;
    bullet->mover.x = POSITION(x);
    bullet->mover.y = POSITION(y);
    aim_set_velocity(&bullet->mover, velocity);
}

static void fire_tiles(uint8_t x, uint16_t direction) {
    const volley_operands *volley = &script.operands.volley;
    if (volley_queue_is_full() || !budget_try_urgent(PRICE_FIRE_TILE)) {
        script.retry = true;
        return;
    }
    volley_order *order = volley_queue();
    order->method = script_method();
    order->speed = script_request()->speed;
    order->count = volley->count;
    order->direction = direction;
    order->spacing = volley->spacing;
    order->x = x;
    order->y = BODY_Y;
    order->step_x = volley->step_x;
}

void script_shoot(void) {
    if (may_fire()) {
        add_sprite(BODY_X, BODY_Y, aim_at(script_request_ship()));
    }
}

void script_volley(void) {
    volley_operands *volley = &script.operands.volley;
    if (THREAD_TURNS_BACK(script.thread->flags)) {
        volley->turn = (uint8_t)-volley->turn;
        volley->spacing = (uint16_t)-volley->spacing;
    }
    if (script.thread->flags & THREAD_MIRRORED) {
        volley->dx = (uint8_t)-volley->dx;
        volley->step_x = (uint8_t)-volley->step_x;
    }
    uint16_t direction = POSITION(script.thread->heading + volley->turn);
    uint8_t x = BODY_X + volley->dx;
    if (field.shown && may_fire()) {
        fire_tiles(x, direction);
        return;
    }
    for (uint8_t i = 0; i != volley->count && may_fire(); i++) {
        if (i == script.thread->progress) {
            if (!budget_try_urgent(PRICE_FIRE_SPRITE)) {
                script.retry = true;
                return;
            }
            script.thread->progress++;
            aim_velocity velocity = aim_along(PIXEL(direction), script_request());
            add_sprite(x, BODY_Y, velocity);
        }
        direction += volley->spacing;
        x += volley->step_x;
    }
    script.thread->progress = 0;
}
