#include "game/play/enemies.h"

#include "asset_ids.h"
#include "engine/core/sound.h"
#include "engine/core/video.h"
#include "game/play/budget.h"
#include "game/play/kit.h"
#include "game/play/reward.h"
#include "game/play/script.h"
#include "game/play/stage.h"
#include "game/run.h"

#include <string.h>

enum {
    EXPLOSION_FRAMES = 4,
    EXPLOSION_FRAME_TICKS = 5,
    PICKUP_VELOCITY = 160,
    DEFAULT_SPEED = AIM_PIXEL
};

enemies_state enemies;
enemy_start entrance;

static actor *enemy;
static uint8_t slot;

static bool take_free_slot(void) {
    enemy = enemies_free_slot();
    if (!enemy) {
        return false;
    }
    slot = (uint8_t)((uint8_t)((uint8_t *)enemy - (uint8_t *)actors) / sizeof *enemy);
    enemies.live++;
    if (slot >= enemies.span) {
        enemies.span = slot + 1;
    }
    return true;
}

static void place(uint8_t x, uint8_t y) {
    enemy->mover.vx = 0;
    enemy->mover.vy = 0;
    enemy->mover.x = POSITION(x);
    enemy->mover.y = POSITION(y);
}

static void start_thread(uint8_t index, stage_place start) {
    enemies.threads[index].next = start;
    enemies.timers[index] = start ? TIMER_DUE : TIMER_OFF;
}

static void bring_in(stage_place type_place) {
    static const enemy_type *type;
    static script_thread fresh;
    type = (const enemy_type *)(stage_map() + type_place);
    enemies.types[slot] = type_place;
    memcpy(&enemy->traits, &type->traits, sizeof enemy->traits);
    place(entrance.x, entrance.y);
    fresh.heading = entrance.heading;
    fresh.speed = DEFAULT_SPEED;
    fresh.method = type->method | entrance.mirrored;
    memcpy(&enemies.threads[slot], &fresh, sizeof fresh);
    memcpy(&enemies.threads[(uint8_t)(FIRST_GUN_THREAD + slot)], &fresh, sizeof fresh);
    start_thread(slot, type->path);
    start_thread(FIRST_GUN_THREAD + slot, type->gun);
}

void enemies_add(stage_place type) {
    if (take_free_slot()) {
        bring_in(type);
    }
}

void enemies_add_boss_body(stage_place type) {
    slot = BOSS_BODY_SLOT;
    enemy = &actors[BOSS_BODY_SLOT];
    bring_in(type);
}

static void become_pickup(uint8_t kind) {
    enemy->traits.pattern = PATTERN(SLOT_PICKUP + kind);
    enemy->traits.animation = 0;
    enemy->traits.colour = kit.colours[KIT_PICKUP];
    enemy->traits.second_layer = 0;
    enemy->traits.strength = kind;
    enemy->traits.role = ROLE_PICKUP;
    enemy->traits.flags = ACTOR_VISIBLE | ACTOR_TOUCHES;
    enemy->mover.vy = PICKUP_VELOCITY;
    enemies.timers[slot] = TIMER_OFF;
    enemies.timers[FIRST_GUN_THREAD + slot] = TIMER_OFF;
}

/* An explosion's strength is the pick-up that it leaves. */
static void become_explosion(uint8_t drop) {
    enemy->traits.pattern = PATTERN(SLOT_EXPLOSION);
    enemy->traits.animation = 0;
    enemy->traits.colour = COLOUR_WHITE;
    enemy->traits.second_layer = 0;
    enemy->traits.strength = drop;
    enemy->traits.role = ROLE_EXPLOSION;
    enemy->traits.flags = (enemy->traits.flags & ACTOR_GROUND) | ACTOR_VISIBLE;
    enemy->mover.vx = 0;
    enemy->mover.vy = 0;
    enemies.timers[slot] = TIMER_DUE + EXPLOSION_FRAME_TICKS;
    enemies.timers[FIRST_GUN_THREAD + slot] = TIMER_OFF;
}

void enemies_add_pickup(uint8_t x, uint8_t y, uint8_t kind) {
    if (take_free_slot()) {
        place(x, y);
        become_pickup(kind);
    }
}

void enemies_add_explosion(uint8_t x, uint8_t y) {
    if (take_free_slot()) {
        place(x, y);
        become_explosion(PICKUP_NONE);
    }
}

/* Its path's thread finds it dead, and does the rest when there is time. */
static void doom(void) {
    enemy->traits.strength = 0;
    enemy->traits.flags &= (uint8_t) ~(ACTOR_TARGET | ACTOR_TOUCHES);
    enemies.timers[slot] = TIMER_DUE;
}

void enemies_hurt(uint8_t hurt_slot, uint8_t damage) {
    slot = hurt_slot;
    enemy = &actors[slot];
    if (enemy->traits.role == ROLE_SHIELDED) {
        sound_play_effect(ASSET_EFFECT_DEFLECT);
    } else if (enemy->traits.strength > damage) {
        enemy->traits.strength -= damage;
        enemy->traits.flags |= ACTOR_FLASH;
        sound_play_effect(ASSET_EFFECT_HIT);
    } else {
        doom();
    }
}

bool enemies_rout(void) {
    if (!budget_try_urgent(PRICE_ROUT)) {
        return false;
    }
    enemy = &actors[FIRST_ENEMY];
    for (slot = FIRST_ENEMY; slot != FIRST_ENEMY + ENEMY_SLOTS; slot++, enemy++) {
        if (enemy->traits.role == ROLE_HARMLESS) {
            enemy->traits.flags = 0;
        } else if (enemy->traits.flags & ACTOR_TARGET) {
            if (!budget_try_urgent(PRICE_ROUT_ONE)) {
                return false;
            }
            become_explosion(PICKUP_NONE);
        }
    }
    return true;
}

static void destroy(void) {
    static const enemy_type *type;
    type = (const enemy_type *)(stage_map() + enemies.types[slot]);
    sound_play_effect(enemy->traits.flags & ACTOR_VITAL ? ASSET_EFFECT_BIG_EXPLOSION
                                                        : ASSET_EFFECT_EXPLOSION);
    if (reward.owed < REWARD_OWED_LIMIT) {
        reward.owed += type->points;
    }
    run.record.kills++;
    become_explosion(type->drop);
    start_thread(FIRST_GUN_THREAD + slot, type->death);
}

static void burn(void) {
    static const uint8_t colours[EXPLOSION_FRAMES] = {COLOUR_WHITE, COLOUR_YELLOW, COLOUR_LIGHT_RED,
                                                      COLOUR_DARK_RED};
    uint8_t frame = enemy->traits.pattern / SPRITE_PATTERN_STEP - SLOT_EXPLOSION + 1;
    if (frame < EXPLOSION_FRAMES) {
        enemy->traits.pattern += SPRITE_PATTERN_STEP;
        enemy->traits.colour = colours[frame];
        enemies.timers[slot] = TIMER_DUE + EXPLOSION_FRAME_TICKS;
    } else if (enemy->traits.strength != PICKUP_NONE) {
        become_pickup(enemy->traits.strength);
    } else {
        enemy->traits.flags = 0;
    }
}

void enemies_tick(void) {
    uint8_t last = enemies.span - 1;
    if (last && !actors[last].traits.flags) {
        enemies.span = last;
    }
    enemies.live = actors_move(FIRST_ENEMY, enemies.span);
}

void enemies_run_thread(uint8_t thread) {
    script.self = &enemies.threads[thread];
    if (thread >= FIRST_GUN_THREAD) {
        script.body = &actors[(uint8_t)(thread - FIRST_GUN_THREAD)];
        if (script.body->traits.flags) {
            script_run();
        } else {
            *script.timer = TIMER_OFF;
        }
        return;
    }
    slot = thread;
    enemy = &actors[slot];
    if (!enemy->traits.flags) {
        *script.timer = TIMER_OFF;
    } else if (enemy->traits.role == ROLE_EXPLOSION) {
        if (budget_try_urgent(PRICE_BURN)) {
            burn();
        }
    } else if (enemy->traits.strength) {
        script.body = enemy;
        script_run();
    } else if (budget_try_urgent(PRICE_DESTROY)) {
        destroy();
    }
}
