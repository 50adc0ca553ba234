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
#include "game/play/script/run.h"
#include "game/play/script/volley_threads.h"
#include "game/play/sprite_list.h"
#include "game/play/threads.h"
#include "game/play/tile_bullets.h"
#include "game/play/weapons.h"

/* What a fight's frame has for the actors and the field together. */
#define FIGHT_CYCLES                                                                               \
    (BUDGET_FRAME_CYCLES - CYCLES_OF_FRAME - CYCLES_OF_SHOW_FIELD - CYCLES_OF_MOVE -               \
     CYCLES_OF_FIELD_TICK)

/* The field takes no more bullets once they would leave too little for the chores and a script. */
#define FIGHT_FULL_CYCLES (FIGHT_CYCLES - CYCLES_OF_CHORES - SCRIPT_RESERVE)

/* Past this the frame could be dropped. */
#define FIGHT_MOST_CYCLES (FIGHT_CYCLES - CYCLES_OF_KEYS - CYCLES_OF_DANGERS)

enum {
    SCRIPT_RESERVE = 4000, /* cycles */
    HUD_DELAY_LIMIT = 6    /* ticks, after which the status line goes before the enemy's guns */
};

stage_state stage;

static void move_actors(void) {
    sweep.drift_x = 0;
    sweep.drift_y = 0;
    if (field.shown) {
        boss_move();
    } else {
        scroll_tick();
        sweep.drift_y = scroll.moved;
    }
    player_tick();
    collisions_begin();
    enemies_tick();
    sprite_list_fly();
    actors_count_down(enemies.span, enemies.timers);
    budget_deduct_each(PRICE_EACH_ENEMY_SLOT, enemies.span);
    budget_deduct_each(PRICE_EACH_ENEMY, enemies.live);
    budget_deduct_each(PRICE_EACH_FLYER, bullets.sprites + weapons.live);
}

/* The last resort against a dropped frame is that the tile bullets stand still for a tick. It takes
 * a full field and, on top of that, a pile-up of new enemies or collisions. */
static void move_tile_bullets(uint16_t actor_cycles) {
    static uint16_t load;
    load = actor_cycles + field.load;
    field.room = load < FIGHT_FULL_CYCLES ? FIGHT_FULL_CYCLES - load : 0;
    if (load < field.load || load > FIGHT_MOST_CYCLES) {
        budget.waited = WAITED_TILES;
        budget_hold_guns();
        return;
    }
    budget_deduct(PRICE_FIELD_TICK);
    tile_bullets_tick(UINT16_MAX);
    collisions_of_tiles();
}

static void update_hud(void) {
    if (budget_try(PRICE_HUD)) {
        hud_tick();
    }
}

/* All of this can wait for a later tick. What matters most comes first. */
static void do_chores(void) {
    if (!budget_try(PRICE_CHORES)) {
        threads_note_waiting(sweep.due);
        return;
    }
    collisions_reward();
    weapons_fire();
    if (boss.step || scroll.stopped) {
        boss_tick();
    }
    if (cues_are_due()) {
        cues_play_next();
    }
    if (stage.hud_delay == HUD_DELAY_LIMIT) {
        stage.hud_delay = 0;
        update_hud();
    }
    if (volley_threads.span) {
        script_run_volleys();
    }
    if (sweep.due[0] != NO_THREAD) {
        threads_run();
    }
    if (field.shown) {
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
    static uint16_t before_actors;
    budget_deduct(PRICE_MOVE);
    budget.waited = 0;
    before_actors = budget_spare_cycles();
    stage.beat++;
    move_actors();
    collisions_of_sprites();
    if (field.shown) {
        move_tile_bullets(before_actors - budget_spare_cycles());
    }
    sprite_list_add_dangers();
    bullets_count();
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
    sprite_list_draw_still();
    sprite_list_add_dangers();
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
