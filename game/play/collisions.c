#include "game/play/collisions.h"

#include "engine/core/sprites.h"
#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/tile_bullets.h"
#include "game/play/weapons.h"

enum {
    GRAZE_REST_TICKS = 12
};

/* It lasts for one tick. */
static bool grazes_tile;

void collisions_begin(void) {
    sweep.ship_vx = PIXEL((uint16_t)player.mover.vx);
    sweep.ship_vy = PIXEL((uint16_t)player.mover.vy);
    sweep.hit = 0;
    sweep.pickup = 0;
    sweep.near_tests = 0;
    sweep.near_count = 0;
    grazes_tile = false;
}

static void meet_field(void) {
    uint8_t touch = field.touch;
    if (touch == FIELD_NOTHING) {
        return;
    }
    budget_deduct_each(PRICE_EACH_LENS, 1);
    if (touch == FIELD_GRAZE) {
        grazes_tile = true;
    } else if (!player.safe_ticks) {
        player.hit_by = touch == FIELD_COVER ? HIT_BOSS : HIT_TILE_BULLET;
    }
}

static void meet_actors(void) {
    budget_deduct_each(PRICE_EACH_NEAR_TEST, sweep.near_tests);
    if (player.wreck_ticks) {
        collisions_begin();
    } else if (sweep.hit && !player.safe_ticks) {
        player.hit_by = sweep.hit > FIRST_BULLET ? HIT_SPRITE_BULLET : HIT_ENEMY;
    }
}

/* A target that one shot has destroyed still stops the others of this tick. */
static void hurt_targets(uint8_t count) {
    static const actor_strike *strike;
    budget_deduct_each(PRICE_EACH_STRIKE, count);
    weapons.live -= count;
    for (strike = sweep.strikes; count; count--, strike++) {
        if (actors[strike->target].traits.flags & ACTOR_TARGET) {
            enemies_hurt(strike->target, strike->damage);
        }
    }
}

void collisions_tick(void) {
    if (sweep.near_tests) {
        meet_actors();
    }
    if (field.shown && !player.wreck_ticks) {
        meet_field();
    }
    uint8_t strikes = actors_strike(enemies.span);
    if (strikes) {
        hurt_targets(strikes);
    }
    if (sweep.level_tests) {
        budget_deduct_each(PRICE_EACH_LEVEL_TEST, sweep.level_tests);
    }
}

/* Its first layer alone, since the line has no room for more. */
static void draw_danger(uint8_t slot) {
    static const actor *danger;
    danger = &actors[slot];
    budget_deduct_each(PRICE_EACH_DANGER_DRAWN, 1);
    sprites_add(PIXEL(danger->mover.x), PIXEL(danger->mover.y),
                danger->traits.pattern + (sweep.animation & danger->traits.animation),
                danger->traits.colour);
}

void collisions_draw_dangers(void) {
    uint8_t places = 2;
    if (field.lens_shown && !player.wreck_ticks) {
        tile_bullets_draw_lens();
        places--;
    }
    if (sweep.hit && (player.hit_by || sweep.hit > FIRST_BULLET)) {
        draw_danger(sweep.hit - 1);
        places--;
    }
    if (places > sweep.near_count) {
        places = sweep.near_count;
    }
    while (places) {
        draw_danger(sweep.near[--places]);
    }
}

static void take_pickup(void) {
    if (budget_try(PRICE_PICKUP)) {
        actor *pickup = &actors[(uint8_t)(sweep.pickup - 1)];
        pickup->traits.flags = 0;
        reward_pickup(pickup->traits.strength);
    }
}

static void graze_sprites(void) {
    for (uint8_t i = 0; i != sweep.near_count && budget_try(PRICE_NEAR_BULLET); i++) {
        actor *bullet = &actors[sweep.near[i]];
        if (!(bullet->traits.flags & ACTOR_GRAZED) && budget_try(PRICE_GRAZE)) {
            bullet->traits.flags |= ACTOR_GRAZED;
            reward_graze();
        }
    }
}

static void graze_tiles(void) {
    if (budget_try(PRICE_GRAZE)) {
        reward.graze_rest = GRAZE_REST_TICKS;
        reward_graze();
    }
}

void collisions_reward(void) {
    if (sweep.pickup) {
        take_pickup();
    }
    if (player.safe_ticks) {
        return;
    }
    if (sweep.near_count) {
        graze_sprites();
    }
    if (grazes_tile && !reward.graze_rest) {
        graze_tiles();
    }
}
