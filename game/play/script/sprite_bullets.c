#include "game/play/script/sprite_bullets.h"

#include "engine/core/random.h"
#include "game/looks.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/outwit.h"
#include "game/play/script/actions.h"
#include "game/play/stage_format.h"

#include <string.h>

enum {
    POINT_BLANK = 20 /* pixels: nobody could dodge a bullet from nearer, so none is fired */
};

sprite_bullets_state sprite_bullets;

/* The one that is about to leave. */
static actor fresh;

static bool is_point_blank(void) {
    return (uint8_t)(script_order.x - sweep.ship_x + POINT_BLANK) <= 2 * POINT_BLANK &&
           (uint8_t)(script_order.y - sweep.ship_y + POINT_BLANK) <= 2 * POINT_BLANK;
}

static void join_volley(uint8_t index) {
    sprite_bullets.volleys[index] = script_order.volley;
    if (script_order.volley) {
        sprite_bullets.directions[index] = PIXEL(script_order.direction);
        sprite_bullets.speeds[index] = script_order.speed;
    }
}

static void launch(void) {
    static uint8_t index;
    fresh.traits.pattern = PATTERN(SLOT_BULLETS + script_order.method);
    fresh.traits.colour = look_colours[script_order.method];
    fresh.traits.role = ROLE_BULLET;
    fresh.traits.flags = ACTOR_VISIBLE | ACTOR_TOUCHES;
    fresh.mover.x = POSITION(script_order.x);
    fresh.mover.y = POSITION(script_order.y);
    actor *bullet = actors_find_free(FIRST_BULLET, BULLET_SLOTS);
    if (!bullet) {
        return;
    }
    index = ACTORS_APART(&actors[FIRST_BULLET], bullet);
    memcpy(bullet, &fresh, sizeof fresh);
    bullets.sprites++;
    join_volley(index);
    if (fresh.traits.strength) {
        outwit_watch(FIRST_BULLET + index);
    }
}

void sprite_bullets_add(aim_velocity velocity, uint8_t aiming) {
    fresh.mover.vx = AIM_VX(velocity);
    fresh.mover.vy = AIM_VY(velocity);
    fresh.traits.strength = aiming;
    if (!is_point_blank() && bullets_have_sprites_for(1)) {
        launch();
    }
}

static void fire_one(uint8_t aiming) {
    static aim_request request;
    static uint8_t how;
    how = aiming;
    request.method = script_order.method;
    request.speed = script_order.speed;
    sprite_bullets_add(aim_along(PIXEL(script_order.direction), &request), how);
}

static void go_to_next_bullet(void) {
    script_order.direction += script_order.spacing;
    script_order.x += script_order.step_x;
}

static bool pass_over(uint8_t fired) {
    static uint8_t left;
    left = fired;
    if (!budget_try_each(PRICE_EACH_SPRITE_PASSED, left)) {
        return false;
    }
    for (; left; left--) {
        go_to_next_bullet();
    }
    return true;
}

void sprite_bullets_fire(uint8_t aiming, uint8_t *fired) {
    static uint8_t *count;
    static uint8_t centre_aiming;
    count = fired;
    centre_aiming = aiming;
    if (*count && !pass_over(*count)) {
        script_put_off();
        return;
    }
    for (; *count != script_order.count && bullets_have_sprites_for(1); ++*count) {
        if (centre_aiming && PIXEL(script_order.direction) == script.thread->heading) {
            if (!budget_try(PRICE_FIRE_AIMED_SPRITE)) {
                script_put_off();
                return;
            }
            fire_one(centre_aiming);
        } else if (budget_try(PRICE_FIRE_SPRITE)) {
            fire_one(0);
        } else {
            script_put_off();
            return;
        }
        go_to_next_bullet();
    }
    *count = 0;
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

/* The first from `index` on that belongs to the order's volley, or BULLET_SLOTS. */
static uint8_t find_in_volley(uint8_t index) {
    while (index != BULLET_SLOTS &&
           (sprite_bullets.volleys[index] != script_order.volley ||
            !(actors[(uint8_t)(FIRST_BULLET + index)].traits.flags & ACTOR_TOUCHES))) {
        index++;
    }
    return index;
}

void sprite_bullets_steer(uint8_t *pieces_done) {
    static uint8_t *pieces;
    static uint8_t volley;
    static uint8_t index;
    pieces = pieces_done;
    if (!budget_try(PRICE_FIND_SPRITES)) {
        script_put_off();
        return;
    }
    volley = script_order.volley;
    for (index = find_in_volley(script.thread->progress); index != BULLET_SLOTS;
         index = find_in_volley(index + 1)) {
        if (script_order.kind == VOLLEY_SPLIT) {
            split_one(index, pieces);
            script_order.volley = volley;
        } else {
            steer_one(index);
        }
        if (script.retry) {
            script.thread->progress = index;
            return;
        }
    }
    script.thread->progress = 0;
    *pieces = 0;
}
