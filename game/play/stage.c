#include "game/play/stage.h"

#include "engine/core/buttons.h"
#include "engine/core/scroll.h"
#include "engine/core/sprites.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/bullets.h"
#include "game/play/collisions.h"
#include "game/play/effort.h"
#include "game/play/enemies.h"
#include "game/play/field.h"
#include "game/play/hud.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/weapons.h"

/* What a frame has to spare with only the ship on screen, and what each thing takes from that. */
enum {
    SCENERY_SPARE = UINT8_MAX,
    SCENERY_SURPLUS = 3500 / EFFORT_CYCLES, /* what a byte cannot hold */
    FIELD_SPARE = 25900 / EFFORT_CYCLES,
    PAUSE_SPARE = 20000 / EFFORT_CYCLES,
    ENEMY_EFFORT = EFFORT(1020),
    UNSEEN_SAVING = 640 / EFFORT_CYCLES, /* the boss's body is neither drawn nor struck */
    ENEMY_SLOT_EFFORT = EFFORT(250),
    SPRITE_BULLET_EFFORT = EFFORT(510),
    BULLET_SLOTS_EFFORT = EFFORT(2000),

    KEYS_EFFORT = EFFORT(1400),
    SPAWN_EFFORT = EFFORT(4800),
    FIELD_TILE_EFFORT = EFFORT(5400),
    HUD_EFFORT = EFFORT(600),
    ANIMATION_FRAMES = 3 * SPRITE_PATTERN_STEP
};

/* 320 cycles each. */
#define SHOTS_DRAW_EFFORT(count) ((uint8_t)((count) + (count) + ((count) >> 1)))

stage_state stage;

/* When more happens at once than a tick can hold, the ship's shots miss a picture. */
static bool shots_drawn;

static void count_effort(void) {
    uint8_t cost = (uint8_t)(enemies.live * ENEMY_EFFORT + enemies.span * ENEMY_SLOT_EFFORT);
    effort_is_owed = false;
    if (bullets.sprites) {
        cost += (uint8_t)(bullets.sprites * SPRITE_BULLET_EFFORT + BULLET_SLOTS_EFFORT);
    }
    if (!field.shown) {
        effort = cost > SCENERY_SURPLUS ? SCENERY_SPARE - (uint8_t)(cost - SCENERY_SURPLUS)
                                        : SCENERY_SPARE;
        return;
    }
    uint8_t left = (uint8_t)(FIELD_SPARE - FIELD_BULLETS_EFFORT(field.count));
    if (actors[BOSS_BODY_SLOT].traits.flags) {
        left += UNSEEN_SAVING;
    }
    effort = left > cost ? left - cost : 0;
}

/* With no slot free, a wave's enemy is left out, and a boss's part waits. */
static void spawn_next(void) {
    static const stage_spawn *spawn;
    const uint8_t *block = stage_map();
    spawn = (const stage_spawn *)(block + stage.next_spawn);
    stage.next_spawn_tick = spawn->tick;
    if (spawn->tick > stage.clock || (boss.step && !enemies_free_slot())) {
        return;
    }
    stage.next_spawn += sizeof *spawn;
    stage.next_spawn_tick = spawn[1].tick;
    entrance.x = spawn->x;
    entrance.y = spawn->y;
    entrance.mirrored = spawn->mirrored;
    entrance.heading = AIM_DOWN;
    if (boss.step) {
        entrance.x += boss_x();
        entrance.y += boss_y();
    } else if (((const enemy_type *)(block + spawn->type))->traits.flags & ACTOR_GROUND) {
        entrance.y += (uint8_t)scroll.line;
    }
    enemies_add(spawn->type);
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
static void use_spare_effort(void) {
    weapons_fire();
    if (stage.next_spawn_tick <= stage.clock && effort_insist(SPAWN_EFFORT)) {
        spawn_next();
    }
    if (stage.clock != END_OF_SPAWNS - 1) {
        stage.clock++;
    }
    if (boss.step) {
        boss_tick();
        if (field.tiles_left && effort_insist(FIELD_TILE_EFFORT)) {
            field_load_tile();
        }
    }
    reward_tick();
    if (hud.stale && (stage.beat & 1) && effort_insist(HUD_EFFORT)) {
        hud_tick();
    }
    enemies_think();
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
    if (shots_drawn) {
        actors_draw(FIRST_SHOT, SHOT_SLOTS);
    }
    sprites_end();
}

static void stand_still(void) {
    effort = PAUSE_SPARE;
    shots_drawn = true;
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
    count_effort();
    if (buttons.pressed & (BUTTON_PAUSE | BUTTON_AIM | BUTTON_QUIT)) {
        effort_charge(KEYS_EFFORT);
        stage_obey_keys();
    }
    stage.running = !scene.paused && !stage.leaving;
    if (stage.running) {
        stage.beat++;
        if (scroll.ended && !boss.step) {
            boss_arrive();
        }
        move_all();
        collisions_tick();
        uint8_t cost = SHOTS_DRAW_EFFORT(weapons.live);
        shots_drawn = effort >= cost;
        effort_charge(cost);
        use_spare_effort();
    } else {
        stand_still();
    }
    draw();
}
