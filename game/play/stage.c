#include "game/play/stage.h"

#include "engine/core/buttons.h"
#include "engine/core/field/cycles.h"
#include "engine/core/scroll.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/collisions.h"
#include "game/play/cues.h"
#include "game/play/enemies.h"
#include "game/play/field_share.h"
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

/* What the actors may take in a frame that has also sent the scenery, or the field and its lens. */
#define ACTOR_CYCLES(sending)                                                                      \
    (BUDGET_FRAME_CYCLES - CYCLES_OF_FRAME - CYCLES_OF_STICK_OR_DEMO - CYCLES_OF_MOVE -            \
     CYCLES_OF_DANGERS - (sending))
#define MOST_OVER_SCENERY ACTOR_CYCLES(CYCLES_OF_SHOW_SCENERY)
#define MOST_OVER_FIELD ACTOR_CYCLES(CYCLES_OF_SHOW_FIELD + CYCLES_SEND + CYCLES_SEND_LENS)

enum {
    BOOKS_DELAY_LIMIT = 6 /* ticks */
};

stage_state stage;

/* Bullets and shots that are about to leave the screen take their time too. The boss's body costs
 * little if it is not drawn. */
static void pay_for_actors(void) {
    uint8_t unseen = actors[BOSS_BODY_SLOT].traits.flags == ACTOR_LIVE;
    budget_deduct_each(PRICE_EACH_ENEMY_SLOT, enemies.span);
    budget_deduct_each(PRICE_EACH_ENEMY, enemies.live - unseen);
    budget_deduct_each(PRICE_EACH_FLYER, bullets.sprites + weapons.live);
    if (bullets.sprites) {
        budget_deduct_each(PRICE_EACH_BULLET_SEARCH, 1);
    }
}

/* In a pile-up the scenery misses a step, which leaves the next frame nothing to send. */
static void move_actors(void) {
    sweep.drift_x = 0;
    sweep.drift_y = 0;
    if (field.shown) {
        boss_move();
    } else if (!stage.is_crowded) {
        budget_deduct_each(PRICE_EACH_SCROLL_STEP, 1);
        scroll_tick();
        sweep.drift_y = scroll.moved;
    }
    player_tick();
    collisions_begin();
    enemies_tick();
    pay_for_actors();
    sprite_list_fly();
    actors_count_down(enemies.span, enemies.timers);
}

static void pay_points(void) {
    if (budget_try(PRICE_PAY_POINTS)) {
        reward_pay();
    }
}

static void update_hud(void) {
    if (budget_try(PRICE_HUD)) {
        hud_tick();
    }
}

static void note_waiting(void) {
    if (sweep.gun_is_due) {
        budget.waited |= WAITED_GUN;
    }
}

static void run_threads(void) {
    if (budget_try(PRICE_THREADS)) {
        threads_run();
    } else {
        note_waiting();
    }
}

static void run_scripts(void) {
    if (volley_threads.span) {
        script_run_volleys();
    }
    if (sweep.due[0] != NO_THREAD) {
        run_threads();
    }
    outwit_tick();
    if (field.shown) {
        tile_bullets_work(0);
    }
}

/* The boss's gauge and steps, the score and the status line. */
static void keep_books(void) {
    stage.books_delay++;
    if (!budget_try(PRICE_BOOKS)) {
        return;
    }
    if (boss.step || scroll.stopped) {
        boss_tick();
    }
    if (reward.owed && !(hud.stale & HUD_SCORE)) {
        pay_points();
    }
    if (hud.stale) {
        update_hud();
    }
    if (!(hud.stale | budget.guns_held) && !reward.owed) {
        stage.books_delay = 0;
    }
}

/* All of this can wait for a later tick. What matters most comes first, but now and then the books
 * go before the scripts, which might otherwise never leave them time. */
static void do_chores(void) {
    if (!budget_try(PRICE_CHORES)) {
        note_waiting();
        return;
    }
    collisions_reward();
    weapons_fire();
    reward_tick();
    if (cues_are_due()) {
        cues_play_next();
    }
    if (stage.books_delay == BOOKS_DELAY_LIMIT) {
        keep_books();
        stage.books_delay = 0;
        budget.guns_held = false;
        run_scripts();
    } else {
        run_scripts();
        keep_books();
    }
}

static void play(void) {
    static uint16_t actor_cycles;
    budget_deduct(PRICE_MOVE);
    budget.waited = 0;
    actor_cycles = budget_spare_cycles();
    stage.beat++;
    move_actors();
    collisions_of_sprites();
    actor_cycles -= budget_spare_cycles();
    stage.is_crowded = actor_cycles > (field.shown ? MOST_OVER_FIELD : MOST_OVER_SCENERY);
    if (field.shown) {
        field_share_tick(actor_cycles);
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
