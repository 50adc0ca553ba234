#include "game/play/stage.h"

#include "engine/core/buttons.h"
#include "engine/core/scroll.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/collisions.h"
#include "game/play/cues.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/sprite_list.h"
#include "game/play/threads.h"
#include "game/play/tile_bullets.h"
#include "game/play/weapons.h"

#define FIELD_LOAD_LIMIT 36000U

enum {
    HUD_DELAY_LIMIT = 6 /* ticks, after which the status line goes before the enemy's guns */
};

stage_state stage;

static void move_all(void) {
    sweep.drift_x = 0;
    sweep.drift_y = 0;
    if (!field.shown) {
        scroll_tick();
        sweep.drift_y = scroll.moved;
    }
    player_tick();
    weapons_tick();
    collisions_begin();
    bullets_tick();
    if (field.shown) {
        boss_move();
    }
    enemies_tick();
    budget_deduct_each(PRICE_EACH_SHOT, weapons.live);
    budget_deduct_each(PRICE_EACH_SPRITE_BULLET, bullets.sprites);
    budget_deduct_each(PRICE_EACH_ENEMY_SLOT, enemies.span);
}

static void update_hud(void) {
    if (budget_try(PRICE_HUD)) {
        hud_tick();
    }
}

/* All of this can wait for a later tick. What matters most comes first. */
static void do_chores(void) {
    if (!budget_try(PRICE_CHORES) || !budget_try_each(PRICE_EACH_TIMER_SLOT, enemies.span)) {
        budget.gun_waited = true;
        return;
    }
    collisions_reward();
    weapons_fire();
    if (cues_are_due()) {
        cues_play_next();
    }
    if (boss.step) {
        boss_tick();
    }
    if (stage.hud_delay == HUD_DELAY_LIMIT) {
        stage.hud_delay = 0;
        update_hud();
    }
    threads_tick();
    if (field.shown) {
        field.room = field.load < FIELD_LOAD_LIMIT ? FIELD_LOAD_LIMIT - field.load : 0;
        tile_bullets_work(0);
    }
    outwit_tick();
    reward_tick();
    if (hud.stale) {
        update_hud();
        stage.hud_delay = hud.stale ? stage.hud_delay + 1 : 0;
    }
}

static void play(void) {
    budget_deduct(PRICE_MOVE);
    stage.beat++;
    if (scroll.stopped && !boss.step) {
        boss_arrive();
    }
    move_all();
    collisions_tick();
    sprite_list_draw();
    do_chores();
    if (stage.clock != END_OF_CUES - 1) {
        stage.clock++;
    }
}

static void stand_still(void) {
    budget_deduct(PRICE_PAUSED_TICK);
    sweep.ship_x = PIXEL(player.mover.x);
    sweep.ship_y = PIXEL(player.mover.y);
    collisions_begin();
    sprite_list_draw();
    hud_tick();
    if (!stage.leaving) {
        return;
    }
    if (reward.owed) {
        reward_pay();
    } else {
        bullet_total = 0;
        bullet_count = 0;
        scene_change(stage.leaving - 1);
    }
}

static void obey_keys(void) {
    budget_deduct(PRICE_KEYS);
    stage_obey_keys();
}

void stage_tick(void) {
    if (scene.paused || (buttons.pressed & (BUTTON_PAUSE | BUTTON_AIM))) {
        obey_keys();
    }
    if (scene.paused || stage.leaving) {
        stand_still();
    } else {
        play();
    }
}
