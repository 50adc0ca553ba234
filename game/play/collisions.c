#include "game/play/collisions.h"

#include "engine/core/sprites.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/field_step.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/stage.h"
#include "game/rules.h"

#include <stddef.h>

enum {
    GRAZE_REST_TICKS = 12
};

static const actor *first_danger;
static const actor *second_danger;
static actor *other;

static bool is_within(uint8_t reach) {
    return (uint8_t)(PIXEL(other->mover.x) - sweep.ship_x + reach) <= (uint8_t)(2 * reach) &&
           (uint8_t)(PIXEL(other->mover.y) - sweep.ship_y + reach) <= (uint8_t)(2 * reach);
}

static void meet_danger(void) {
    bool bullet = other->traits.role == ROLE_BULLET;
    if (!player.safe_ticks && is_within(bullet ? BULLET_REACH : ENEMY_REACH)) {
        player.hit_by = bullet ? HIT_SPRITE_BULLET : HIT_ENEMY;
        second_danger = first_danger;
        first_danger = other;
        return;
    }
    if (!bullet) {
        return;
    }
    if (first_danger) {
        second_danger = other;
    } else {
        first_danger = other;
    }
    if (!(other->traits.flags & ACTOR_GRAZED) && !player.safe_ticks) {
        other->traits.flags |= ACTOR_GRAZED;
        reward_graze();
    }
}

static void meet_actors(void) {
    for (uint8_t i = 0; i != sweep.near_count && budget_try(PRICE_NEAR_ACTOR); i++) {
        other = &actors[sweep.near[i]];
        if (other->traits.role == ROLE_PICKUP) {
            other->traits.flags = 0;
            reward_pickup(other->traits.strength);
        } else {
            meet_danger();
        }
    }
}

static void meet_field(void) {
    uint8_t touch = field_touch();
    if (sweep.ship_y < BOSS_LOWEST_ROW * 8 && boss_hole_covers_ship()) {
        touch = FIELD_BOSS;
    }
    if (touch == FIELD_NOTHING) {
        return;
    }
    budget_deduct(PRICE_LENS);
    if (player.safe_ticks) {
        return;
    }
    if (touch != FIELD_GRAZE) {
        player.hit_by = touch == FIELD_BOSS ? HIT_BOSS : HIT_TILE_BULLET;
    } else if (!reward.graze_rest) {
        budget_deduct(PRICE_TILE_GRAZE);
        reward.graze_rest = GRAZE_REST_TICKS;
        reward_graze();
    }
}

/* Half of the shots on each tick. Only a target that dives at over speed 40 can slip between. */
static void strike(void) {
    uint8_t struck;
    do {
        struck = actors_find_struck(stage.beat & 1 ? FIRST_SHOT + STRIKE_SHOTS : FIRST_SHOT,
                                    enemies.span);
        if (struck) {
            budget_deduct(PRICE_STRIKE);
            other = &actors[sweep.striker];
            other->traits.flags = 0;
            enemies_hurt(struck - 1, other->traits.strength);
        }
    } while (struck && budget_try(PRICE_STRIKE_AGAIN));
}

void collisions_tick(void) {
    first_danger = NULL;
    second_danger = NULL;
    field.lens_shown = false;
    if (!player.wreck_ticks) {
        if (sweep.near_count) {
            meet_actors();
        }
        if (field.shown) {
            meet_field();
        }
    }
    strike();
}

static void draw_danger(const actor *danger) {
    sprites_add(PIXEL(danger->mover.x), PIXEL(danger->mover.y),
                danger->traits.pattern + (sweep.animation & danger->traits.animation),
                danger->traits.colour);
}

void collisions_draw_dangers(void) {
    if (field.lens_shown) {
        field_draw_lens();
    } else if (second_danger) {
        draw_danger(second_danger);
    }
    if (first_danger) {
        draw_danger(first_danger);
    }
}
