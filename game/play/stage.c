#include "game/play/stage.h"

#include "engine/core/buttons.h"
#include "engine/core/scroll.h"
#include "engine/core/sprites.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/collisions.h"
#include "game/play/enemies.h"
#include "game/play/field.h"
#include "game/play/hud.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/threads.h"
#include "game/play/weapons.h"

enum {
    ANIMATION_FRAMES = 3 * SPRITE_PATTERN_STEP
};

stage_state stage;

static void open_budget(void) {
    budget_deduct(field.shown ? PRICE_FIELD_TICK : PRICE_SCENERY_TICK);
    budget_deduct_each(PRICE_EACH_ENEMY, enemies.live);
    budget_deduct_each(PRICE_EACH_ENEMY_SLOT, enemies.span);
    if (bullets.sprites) {
        budget_deduct(PRICE_BULLET_SLOTS);
        budget_deduct_each(PRICE_EACH_SPRITE_BULLET, bullets.sprites);
    }
    if (field.shown) {
        budget_deduct_each(PRICE_EACH_TILE_BULLET, field.count);
    }
}

/* With no slot free, a wave's enemy is left out, and a boss's part waits. */
static void spawn_next(void) {
    static const stage_spawn *spawn;
    static enemy_start start;
    const uint8_t *block = stage_map();
    spawn = (const stage_spawn *)(block + stage.next_spawn);
    stage.next_spawn_tick = spawn->tick;
    if (spawn->tick > stage.clock || (boss.step && !enemies_free_slot())) {
        return;
    }
    stage.next_spawn += sizeof *spawn;
    stage.next_spawn_tick = spawn[1].tick;
    start.x = spawn->x;
    start.y = spawn->y;
    start.sides = spawn->mirrored;
    start.heading = AIM_DOWN;
    if (boss.step) {
        start.x += boss_x();
        start.y += boss_y();
    } else if (((const enemy_type *)(block + spawn->type))->traits.flags & ACTOR_GROUND) {
        start.y += (uint8_t)scroll.line;
    }
    start.type = spawn->type;
    enemies_add(&start);
}

static void move_all(void) {
    sweep.near_count = 0;
    sweep.drift_x = 0;
    sweep.drift_y = 0;
    if (!field.shown) {
        scroll_tick();
        sweep.drift_y = scroll.moved;
    }
    player_tick();
    weapons_tick();
    bullets_tick();
    if (field.shown) {
        boss_draw();
    }
    enemies_tick();
}

/* All of this can wait for a later tick. */
static void use_spare_time(void) {
    weapons_fire();
    if (stage.next_spawn_tick <= stage.clock && budget_try_urgent(PRICE_SPAWN)) {
        spawn_next();
    }
    if (stage.clock != END_OF_SPAWNS - 1) {
        stage.clock++;
    }
    if (boss.step) {
        boss_tick();
        if (field.tiles_left && budget_try_urgent(PRICE_FIELD_TILE)) {
            field_load_tile();
        }
    }
    outwit_tick();
    reward_tick();
    if (hud.stale && (stage.beat & 1) && budget_try_urgent(PRICE_HUD)) {
        hud_tick();
    }
    threads_tick();
}

/* The order turns round on every tick, so whatever a crowded line hides is seen on the next. */
static void draw(void) {
    sweep.animation = (stage.beat >> 1) & ANIMATION_FRAMES;
    sprites_begin();
    if (stage.running) {
        collisions_draw_dangers();
    }
    player_draw();
    if (sprites.page) {
        if (bullets.sprites) {
            actors_draw(FIRST_BULLET, BULLET_SLOTS);
        }
        actors_draw_backwards(FIRST_ENEMY + enemies.span - 1, enemies.span);
    } else {
        actors_draw(FIRST_ENEMY, enemies.span);
        if (bullets.sprites) {
            actors_draw_backwards(FIRST_BULLET + BULLET_SLOTS - 1, BULLET_SLOTS);
        }
    }
    actors_draw(FIRST_SHOT, SHOT_SLOTS);
    sprites_end();
}

static void stand_still(void) {
    budget_deduct(PRICE_PAUSED_TICK);
    sweep.ship_x = PIXEL(player.mover.x);
    sweep.ship_y = PIXEL(player.mover.y);
    hud_tick();
    if (!stage.leaving) {
        return;
    }
    if (reward.owed) {
        reward_pay();
    } else {
        bullet_count = 0;
        scene_change(stage.leaving - 1);
    }
}

void stage_tick(void) {
    budget_begin();
    if (scene.paused || (buttons.pressed & (BUTTON_PAUSE | BUTTON_AIM | BUTTON_RETRY))) {
        budget_deduct(PRICE_KEYS);
        stage_obey_keys();
    }
    stage.running = !scene.paused && !stage.leaving;
    if (stage.running) {
        open_budget();
        stage.beat++;
        if (scroll.ended && !boss.step) {
            boss_arrive();
        }
        move_all();
        collisions_tick();
        budget_deduct_each(PRICE_EACH_SHOT_DRAW, weapons.live);
        use_spare_time();
    } else {
        stand_still();
    }
    draw();
}
