#include "game/play/stage.h"

#include "engine/core/buttons.h"
#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/scroll.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/chores.h"
#include "game/play/collisions.h"
#include "game/play/enemies.h"
#include "game/play/field_share.h"
#include "game/play/hud.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/sprite_list.h"

/* What the actors may take in a frame that has also sent the scenery, or the field and its lens.
 * It leaves room for the next tick to have a few more strikes and near misses than this one. */
#define SURPRISE_CYCLES 2000
#define LUMPS_BESIDE(others)                                                                       \
    BUDGET_LUMPS(BUDGET_FRAME_CYCLES - CYCLES_OF_FRAME - CYCLES_OF_STICK -                         \
                 SPRITE_LIST_DANGER_CYCLES - SURPRISE_CYCLES - (others))
#define MOST_OVER_SCENERY                                                                          \
    LUMPS_BESIDE(CYCLES_OF_SHOW_SCENERY + SCROLL_UPLOAD_LIMIT * CYCLES_OF_EACH_UPLOAD +            \
                 CYCLES_OF_MOVE_OVER_SCENERY)
#define MOST_OVER_FIELD                                                                            \
    LUMPS_BESIDE(CYCLES_OF_SHOW_FIELD + CYCLES_SEND + CYCLES_SEND_LENS + CYCLES_OF_MOVE_IN_FIGHT + \
                 CYCLES_OF_BOSS_FOLLOW)

stage_state stage;

/* What the actors have taken in this tick, beyond the price of moving, give or take one lump. */
static uint8_t steady_lumps; /* to move and draw, which changes little from tick to tick */
static uint8_t all_lumps;    /* with their collisions */

static void move_actors(void) {
    static uint8_t lumps_before;
    lumps_before = budget_spare_lumps();
    player_tick();
    collisions_begin();
    enemies_tick();
    sprite_list_fly();
    steady_lumps = lumps_before - budget_spare_lumps();
    collisions_of_sprites();
    if (turns.path || turns.gun) {
        budget_deduct(PRICE_PLUS_TURNS);
    }
    actors_count_down(enemies.span, enemies.timers);
    all_lumps = lumps_before - budget_spare_lumps();
}

static void end_tick(void) {
    sprite_list_add_dangers();
    bullets_count();
    chores_do();
    if (++stage.clock == END_OF_CUES) {
        stage.clock--;
    }
}

/* In a pile-up the scenery misses a step, which leaves the next frame nothing to send. */
static void play_over_scenery(void) {
    budget_deduct(PRICE_MOVE_OVER_SCENERY);
    if (!stage.is_crowded) {
        scroll_tick();
        sweep.drift_y = scroll.moved;
    }
    move_actors();
    stage.is_crowded = all_lumps >= MOST_OVER_SCENERY;
    end_tick();
}

/* In a pile-up the field waits, and the guns wait for the sprite bullets to thin out. */
static void play_in_fight(void) {
    budget_deduct(PRICE_MOVE_IN_FIGHT);
    boss_move();
    move_actors();
    stage.is_crowded =
        (uint8_t)(all_lumps + BUDGET_LUMPS(cover.most_send_cycles)) >= MOST_OVER_FIELD;
    budget.guns_held |= stage.is_crowded;
    field_share_tick(steady_lumps);
    end_tick();
}

static void play(void) {
    budget.waited = 0;
    stage.beat++;
    sweep.drift_x = 0;
    sweep.drift_y = 0;
    if (field.shown) {
        play_in_fight();
    } else {
        play_over_scenery();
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
