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

void sprite_bullets_add(uint8_t aiming, const aim_velocity *velocity) {
    static actor fresh;
    static aim_velocity given;
    static actor *bullet;
    static uint8_t index;
    fresh.traits.strength = aiming;
    given = *velocity;
    if ((uint8_t)(script_order.x - sweep.ship_x + POINT_BLANK) <= 2 * POINT_BLANK &&
        (uint8_t)(script_order.y - sweep.ship_y + POINT_BLANK) <= 2 * POINT_BLANK) {
        return;
    }
    bullet = actors_find_free(FIRST_BULLET, BULLET_SLOTS);
    if (!bullet || bullets.sprites >= bullets_sprite_limit()) {
        return;
    }
    bullets.sprites++;
    fresh.traits.pattern = PATTERN(SLOT_BULLETS + script_order.method);
    fresh.traits.colour = look_colours[script_order.method];
    fresh.traits.role = ROLE_BULLET;
    fresh.traits.flags = ACTOR_VISIBLE | ACTOR_TOUCHES;
    fresh.mover.x = POSITION(script_order.x);
    fresh.mover.y = POSITION(script_order.y);
    fresh.mover.vx = AIM_VX(given);
    fresh.mover.vy = AIM_VY(given);
    memcpy(bullet, &fresh, sizeof fresh);
    index = ACTORS_APART(&actors[FIRST_BULLET], bullet);
    sprite_bullets.volleys[index] = script_order.volley;
    if (script_order.volley) {
        sprite_bullets.directions[index] = PIXEL(script_order.direction);
        sprite_bullets.speeds[index] = script_order.speed;
    }
    if (fresh.traits.strength) {
        outwit_watch(bullet);
    }
}

static void fire_one(uint8_t aiming) {
    static aim_request request;
    static aim_velocity velocity;
    static uint8_t how;
    how = PIXEL(script_order.direction) == script.thread->heading ? aiming : 0;
    if (how ? budget_try_urgent(PRICE_FIRE_AIMED_SPRITE) : budget_try_urgent(PRICE_FIRE_SPRITE)) {
        request.method = script_order.method;
        request.speed = script_order.speed;
        velocity = aim_along(PIXEL(script_order.direction), &request);
        sprite_bullets_add(how, &velocity);
    } else {
        script.retry = true;
    }
}

void sprite_bullets_fire(uint8_t aiming, uint8_t *fired) {
    static uint8_t index;
    static uint8_t first;
    static uint8_t limit;
    first = *fired;
    if (!budget_try_urgent(PRICE_FIRE_SPRITES) ||
        !budget_try_each(PRICE_EACH_SPRITE_OF_VOLLEY, script_order.count)) {
        script.retry = true;
        budget_hold_guns();
        return;
    }
    limit = bullets_sprite_limit();
    for (index = 0; index != script_order.count && bullets.sprites < limit; index++) {
        if (index >= first) {
            fire_one(aiming);
            if (script.retry) {
                *fired = index;
                return;
            }
        }
        script_order.direction += script_order.spacing;
        script_order.x += script_order.step_x;
    }
    *fired = 0;
}

static aim_direction toward_ship(const actor *bullet) {
    static aim_request request;
    uint8_t y = PIXEL(bullet->mover.y);
    request.dx = sweep.ship_x - PIXEL(bullet->mover.x);
    request.dy = (int16_t)(sweep.ship_y - (y < ACTOR_ABOVE ? y : 0));
    request.method = AIM_AFFORDABLE(script_order.method);
    if (request.method == AIM_RANDOM) {
        request.random = random_byte();
    }
    return aim_toward(&request);
}

static aim_direction steered_direction(uint8_t index) {
    static aim_direction own;
    own = sprite_bullets.directions[index];
    if (script_order.kind == VOLLEY_AIM) {
        aim_direction wanted = toward_ship(&actors[(uint8_t)(FIRST_BULLET + index)]);
        return script_order.count ? aim_turn(own, wanted, script_order.count) : wanted;
    }
    return script_order.sets & VOLLEY_SETS_DIRECTION
               ? PIXEL(script_order.direction)
               : (aim_direction)(own + PIXEL(script_order.direction));
}

/* The ratio methods count their directions round a square. */
static void steer_one(uint8_t index) {
    static aim_direction direction;
    static uint8_t speed;
    static aim_velocity velocity;
    static aim_mover *mover;
    if (!(script_order.kind == VOLLEY_AIM ? budget_try_urgent(PRICE_AIM_SPRITE)
                                          : budget_try_urgent(PRICE_STEER_SPRITE))) {
        script.retry = true;
        return;
    }
    direction = steered_direction(index);
    speed =
        script_order.sets & VOLLEY_SETS_SPEED ? script_order.speed : sprite_bullets.speeds[index];
    sprite_bullets.directions[index] = direction;
    sprite_bullets.speeds[index] = speed;
    mover = &actors[(uint8_t)(FIRST_BULLET + index)].mover;
    if (script_order.method == AIM_RATIO || script_order.method == AIM_RATIO_FINE) {
        velocity = aim_square_fine(direction, speed);
    } else {
        velocity = aim_polar(direction, speed);
    }
    mover->vx = AIM_VX(velocity);
    mover->vy = AIM_VY(velocity);
}

/* The order serves to fire the pieces, and is then put back. The bullet stays until all have left.
 */
static void split_one(uint8_t index, uint8_t *pieces_done) {
    static actor *bullet;
    if (!budget_try_urgent(PRICE_SPLIT_SPRITE)) {
        script.retry = true;
        return;
    }
    uint16_t turn = script_order.direction;
    bullet = &actors[(uint8_t)(FIRST_BULLET + index)];
    script_order.direction = POSITION(steered_direction(index));
    script_order.volley = script_order.child;
    script_order.x = PIXEL(bullet->mover.x);
    script_order.y = PIXEL(bullet->mover.y);
    sprite_bullets_fire(0, pieces_done);
    script_order.direction = turn;
    if (!script.retry) {
        bullet->traits.flags = 0;
        bullets.sprites--;
    }
}

void sprite_bullets_steer(uint8_t *pieces_done) {
    static uint8_t index;
    static uint8_t volley;
    if (!budget_try_urgent(PRICE_FIND_SPRITES)) {
        script.retry = true;
        return;
    }
    volley = script_order.volley;
    for (index = script.thread->progress; index != BULLET_SLOTS; index++) {
        if (sprite_bullets.volleys[index] != volley ||
            !(actors[(uint8_t)(FIRST_BULLET + index)].traits.flags & ACTOR_TOUCHES)) {
            continue;
        }
        if (script_order.kind == VOLLEY_SPLIT) {
            split_one(index, pieces_done);
        } else {
            steer_one(index);
        }
        if (script.retry) {
            script.thread->progress = index;
            return;
        }
    }
    script.thread->progress = 0;
    *pieces_done = 0;
}
