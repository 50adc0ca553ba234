#include "game/play/player.h"

#include "asset_ids.h"
#include "engine/core/buttons.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/bomb.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/reward.h"
#include "game/play/stage.h"
#include "game/rules.h"
#include "game/run.h"

enum {
    REFUND_Y = 72,
    MARKED_HIT_TICKS = 30
};

static void wreck(void) {
    budget_deduct(PRICE_SHIP_DEATH);
    player.wreck_ticks = WRECK_TICKS;
    player.mover.vx = 0;
    player.mover.vy = 0;
    run.lives--;
    bullets_clear();
    hud_touch(HUD_STOCK);
}

static void take_hit(void) {
    run.record.deaths++;
    reward.phase_spoilt = true;
    reward_lose_multiplier();
    sound_play_effect(ASSET_EFFECT_DEATH);
    if (game_setup.invincible) {
        player.safe_ticks = MARKED_HIT_TICKS;
    } else {
        wreck();
    }
}

/* A death costs a level of the best weapon, and that level floats down to be won back. */
static void come_back(void) {
    uint8_t best = WEAPON_FORWARD;
    for (uint8_t weapon = WEAPON_RATE; weapon < (uint8_t)WEAPON_COUNT; weapon++) {
        if (run.weapons[weapon] >= run.weapons[best]) {
            best = weapon;
        }
    }
    if (best != WEAPON_FORWARD || run.weapons[best] > 1) {
        run.weapons[best]--;
    }
    enemies_add_pickup(SHIP_START_X, REFUND_Y, best);
    if (run.bombs < STARTING_BOMBS) {
        run.bombs = STARTING_BOMBS;
    }
    hud_touch(HUD_STOCK);
    player_place();
    player.safe_ticks = SAFE_TICKS;
}

static void lie_wrecked(void) {
    sweep.ship_x = PIXEL(player.mover.x);
    sweep.ship_y = PIXEL(player.mover.y);
    if (player.wreck_ticks > 1) {
        player.wreck_ticks--;
    } else if (!run.lives) {
        /* The points still owed may earn another ship. */
        if (!reward.owed) {
            stage_leave(SCENE_GAME_OVER);
        }
    } else if (budget_try(PRICE_SHIP_RETURN)) {
        come_back();
    }
}

/* A bomb comes before the hit of the last picture, so a quick hand is saved. */
static void bomb_or_die(void) {
    budget_deduct(PRICE_BOMB_OR_HIT);
    if (player.bomb_ticks) {
        bomb_tick();
    } else if (((uint8_t)buttons.pressed & BUTTON_BOMB) && run.bombs && !player.wreck_ticks) {
        bomb_drop();
    } else if (player.hit_by) {
        take_hit();
    }
    player.hit_by = HIT_NONE;
}

void player_tick(void) {
    if (((uint8_t)buttons.pressed & BUTTON_BOMB) || player.bomb_ticks || player.hit_by) {
        bomb_or_die();
    }
    if (player.wreck_ticks) {
        lie_wrecked();
        return;
    }
    if (player.safe_ticks) {
        player.safe_ticks--;
    }
    ship_fly();
}
