#include "game/play/script/sprite_bullets.h"

#include "engine/core/random.h"
#include "game/looks.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/outwit.h"
#include "game/play/script/script.h"
#include "game/play/stage_format.h"

#include <string.h>

enum {
    POINT_BLANK = 20 /* pixels: nobody could dodge a bullet from nearer, so none is fired */
};

sprite_bullets_state sprite_bullets;

void sprite_bullets_add(const volley_order *given, aim_velocity velocity, uint8_t aiming) {
    static actor fresh;
    static const volley_order *order;
    static actor *bullet;
    static uint8_t index;
    order = given;
    aim_set_velocity(&fresh.mover, velocity);
    if ((uint8_t)(order->x - sweep.ship_x + POINT_BLANK) <= 2 * POINT_BLANK &&
        (uint8_t)(order->y - sweep.ship_y + POINT_BLANK) <= 2 * POINT_BLANK) {
        return;
    }
    bullet = actors_find_free(FIRST_BULLET, BULLET_SLOTS);
    if (!bullet) {
        return;
    }
    bullets.sprites++;
    fresh.traits.pattern = PATTERN(SLOT_BULLETS + order->method);
    fresh.traits.colour = look_colours[order->method];
    fresh.traits.strength = aiming;
    fresh.traits.role = ROLE_BULLET;
    fresh.traits.flags = ACTOR_VISIBLE | ACTOR_TOUCHES;
    fresh.mover.x = POSITION(order->x);
    fresh.mover.y = POSITION(order->y);
    memcpy(bullet, &fresh, sizeof fresh);
    index = ACTORS_APART(&actors[FIRST_BULLET], bullet);
    sprite_bullets.volleys[index] = order->volley;
    sprite_bullets.directions[index] = PIXEL(order->direction);
    sprite_bullets.speeds[index] = order->speed;
    if (aiming) {
        outwit_watch(bullet);
    }
}

bool sprite_bullets_fire(const volley_order *order, const bullet_intent *intent, uint8_t *fired) {
    static volley_order next;
    static aim_request request;
    static uint8_t index;
    memcpy(&next, order, sizeof next);
    request.method = next.method;
    request.speed = next.speed;
    for (index = 0; index != next.count && bullets.sprites != BULLET_SLOTS; index++) {
        if (index == *fired) {
            uint8_t aiming = PIXEL(next.direction) == intent->direction ? intent->aiming : 0;
            if (!budget_try_urgent(aiming ? PRICE_FIRE_AIMED_SPRITE : PRICE_FIRE_SPRITE)) {
                return false;
            }
            ++*fired;
            sprite_bullets_add(&next, aim_along(PIXEL(next.direction), &request), aiming);
        }
        next.direction += next.spacing;
        next.x += next.step_x;
    }
    *fired = 0;
    return true;
}

static aim_direction toward_ship(const actor *bullet, uint8_t method) {
    static aim_request request;
    uint8_t y = PIXEL(bullet->mover.y);
    request.dx = sweep.ship_x - PIXEL(bullet->mover.x);
    request.dy = (int16_t)(sweep.ship_y - (y < ACTOR_ABOVE ? y : 0));
    request.method = AIM_AFFORDABLE(method);
    if (method == AIM_RANDOM) {
        request.random = random_byte();
    }
    return aim_toward(&request);
}

static aim_direction steered_direction(uint8_t index, const volley_order *order) {
    aim_direction own = sprite_bullets.directions[index];
    if (order->kind == VOLLEY_AIM) {
        aim_direction wanted = toward_ship(&actors[(uint8_t)(FIRST_BULLET + index)], order->method);
        return order->count ? aim_turn(own, wanted, order->count) : wanted;
    }
    return order->sets & VOLLEY_SETS_DIRECTION ? PIXEL(order->direction)
                                               : (aim_direction)(own + PIXEL(order->direction));
}

/* The ratio methods count their directions round a square. */
static bool steer_one(uint8_t index, const volley_order *order) {
    static aim_direction direction;
    static uint8_t speed;
    static aim_velocity velocity;
    if (!budget_try_urgent(order->kind == VOLLEY_AIM ? PRICE_AIM_SPRITE : PRICE_STEER_SPRITE)) {
        return false;
    }
    direction = steered_direction(index, order);
    speed = order->sets & VOLLEY_SETS_SPEED ? order->speed : sprite_bullets.speeds[index];
    sprite_bullets.directions[index] = direction;
    sprite_bullets.speeds[index] = speed;
    velocity = order->method == AIM_RATIO || order->method == AIM_RATIO_FINE
                   ? aim_square_fine(direction, speed)
                   : aim_polar(direction, speed);
    aim_set_velocity(&actors[(uint8_t)(FIRST_BULLET + index)].mover, velocity);
    return true;
}

/* The bullet stays until the last of its pieces has left. */
static bool split_one(uint8_t index, const volley_order *order, uint8_t *pieces_done) {
    static const bullet_intent unaimed = {0, 0};
    static volley_order pieces;
    static actor *bullet;
    if (!budget_try_urgent(PRICE_SPLIT_SPRITE)) {
        return false;
    }
    bullet = &actors[(uint8_t)(FIRST_BULLET + index)];
    memcpy(&pieces, order, sizeof pieces);
    pieces.volley = pieces.child;
    pieces.direction = POSITION(steered_direction(index, order));
    pieces.x = PIXEL(bullet->mover.x);
    pieces.y = PIXEL(bullet->mover.y);
    if (!sprite_bullets_fire(&pieces, &unaimed, pieces_done)) {
        return false;
    }
    bullet->traits.flags = 0;
    bullets.sprites--;
    return true;
}

bool sprite_bullets_steer(const volley_order *order, uint8_t *slots_done, uint8_t *pieces_done) {
    static uint8_t index;
    static uint8_t volley;
    volley = order->volley;
    for (index = *slots_done; index != BULLET_SLOTS; index++) {
        if (sprite_bullets.volleys[index] == volley &&
            actors[(uint8_t)(FIRST_BULLET + index)].traits.flags &&
            !(order->kind == VOLLEY_SPLIT ? split_one(index, order, pieces_done)
                                          : steer_one(index, order))) {
            *slots_done = index;
            return false;
        }
    }
    *slots_done = 0;
    *pieces_done = 0;
    return true;
}
