#include "game/play/collisions.h"

#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/stage.h"
#include "game/play/tile_bullets.h"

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
    for (strike = sweep.strikes; count; count--, strike++) {
        if (actors[strike->target].traits.flags & ACTOR_TARGET) {
            enemies_hurt(strike->target, strike->damage);
        }
    }
}

void collisions_of_sprites(void) {
    if (sweep.near_tests) {
        meet_actors();
    }
    uint8_t strikes = actors_strike(enemies.span);
    if (strikes) {
        hurt_targets(strikes);
    }
    if (sweep.level_tests) { /* and once more for the payment itself */
        budget_deduct_each(PRICE_EACH_LEVEL_TEST, sweep.level_tests + 1);
    }
}

void collisions_of_tiles(void) {
    if (field.touch == FIELD_NOTHING || player.wreck_ticks || player.safe_ticks) {
        return;
    }
    if (field.touch == FIELD_GRAZE) {
        grazes_tile = true;
    } else if (field.touch == FIELD_BULLET) {
        player.hit_by = HIT_TILE_BULLET;
    } else if (boss.step == BOSS_FIGHTS && stage.clock >= BOSS_GRACE_TICKS) {
        player.hit_by = HIT_BOSS;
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
