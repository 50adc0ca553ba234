#include "game/play/enemies.h"

#include "asset_ids.h"
#include "engine/core/sound.h"
#include "engine/core/video.h"
#include "game/play/budget.h"
#include "game/play/kit.h"
#include "game/play/reward.h"
#include "game/play/script/kernels/script_run.h"
#include "game/play/stage.h"
#include "game/run.h"

#include <string.h>

enum {
    EXPLOSION_FRAMES = 4,
    EXPLOSION_FRAME_TICKS = 5,
    PICKUP_VELOCITY = 160,
    DEFAULT_SPEED = AIM_PIXEL,
    NO_SLOT = BOSS_BODY_SLOT /* which is never handed out */
};

enemies_state enemies;

#define GUN_OF(slot) ((uint8_t)(FIRST_GUN_THREAD + (slot)))

static uint8_t take_free_slot(void) {
    const actor *vacant = enemies_free_slot();
    if (!vacant) {
        return NO_SLOT;
    }
    uint8_t slot = ACTORS_APART(actors, vacant);
    enemies.live++;
    if (slot >= enemies.span) {
        enemies.span = slot + 1;
    }
    return slot;
}

static void place(uint8_t slot, uint8_t x, uint8_t y) {
    static aim_mover still;
    still.x = POSITION(x);
    still.y = POSITION(y);
    memcpy(&actors[slot].mover, &still, sizeof still);
}

/* With no script, a thread is off. */
#define TIMER_FOR(code) ((code) ? (uint8_t)TIMER_DUE : (uint8_t)TIMER_OFF)

static void bring_in(uint8_t vacant, const enemy_start *given) {
    static uint8_t slot;
    static enemy_start start;
    static enemy_type type;
    static script_thread fresh;
    slot = vacant;
    memcpy(&start, given, sizeof start);
    memcpy(&type, stage_map() + start.type, sizeof type);
    memcpy(&actors[slot].traits, &type.traits, sizeof type.traits);
    enemies.types[slot] = start.type;
    enemies.kinds[slot] = type.kind;
    place(slot, start.x, start.y);
    fresh.flags = start.sides ^ type.sides;
    fresh.heading = type.sides ? (aim_direction)-start.heading : start.heading;
    fresh.speed = DEFAULT_SPEED;
    fresh.method = type.method;
    fresh.next = SCRIPT_OFFSET(type.path);
    fresh.bank = SCRIPT_BANK(type.path);
    memcpy(&enemies.threads[slot], &fresh, sizeof fresh);
    enemies.timers[slot] = TIMER_FOR(type.path);
    slot = GUN_OF(slot);
    fresh.next = SCRIPT_OFFSET(type.gun);
    fresh.bank = SCRIPT_BANK(type.gun);
    memcpy(&enemies.threads[slot], &fresh, sizeof fresh);
    enemies.timers[slot] = TIMER_FOR(type.gun);
}

void enemies_add(const enemy_start *start) {
    uint8_t slot = take_free_slot();
    if (slot != NO_SLOT) {
        bring_in(slot, start);
    }
}

void enemies_add_boss_body(const enemy_start *start) {
    enemies.live++;
    bring_in(BOSS_BODY_SLOT, start);
}

/* What is left of an enemy has no kind and no gun, and stands still. */
static void become_remains(uint8_t slot, const actor_traits *traits) {
    static actor *remains;
    enemies.kinds[slot] = 0;
    enemies.timers[GUN_OF(slot)] = TIMER_OFF;
    remains = &actors[slot];
    memcpy(&remains->traits, traits, sizeof *traits);
    remains->mover.vx = 0;
    remains->mover.vy = 0;
}

static void become_pickup(uint8_t slot, uint8_t kind) {
    static actor_traits pickup;
    pickup.pattern = PATTERN(SLOT_PICKUP + kind);
    pickup.colour = kit.colours[KIT_PICKUP];
    pickup.strength = kind;
    pickup.role = ROLE_PICKUP;
    pickup.flags = ACTOR_VISIBLE | ACTOR_TOUCHES;
    become_remains(slot, &pickup);
    actors[slot].mover.vy = PICKUP_VELOCITY;
    enemies.timers[slot] = TIMER_OFF;
}

/* An explosion's strength is the pick-up that it leaves. */
static void become_explosion(uint8_t slot, uint8_t drop) {
    static actor_traits explosion;
    explosion.pattern = PATTERN(SLOT_EXPLOSION);
    explosion.colour = COLOUR_WHITE;
    explosion.strength = drop;
    explosion.role = ROLE_EXPLOSION;
    explosion.flags = (actors[slot].traits.flags & ACTOR_GROUND) | ACTOR_VISIBLE;
    become_remains(slot, &explosion);
    enemies.timers[slot] = TIMER_DUE + EXPLOSION_FRAME_TICKS;
}

void enemies_add_pickup(uint8_t x, uint8_t y, uint8_t kind) {
    uint8_t slot = take_free_slot();
    if (slot != NO_SLOT) {
        place(slot, x, y);
        become_pickup(slot, kind);
    }
}

void enemies_add_explosion(uint8_t x, uint8_t y) {
    uint8_t slot = take_free_slot();
    if (slot != NO_SLOT) {
        place(slot, x, y);
        become_explosion(slot, PICKUP_NONE);
    }
}

bool enemies_rout(void) {
    if (!budget_try_urgent(PRICE_ROUT)) {
        return false;
    }
    actor *enemy = &actors[FIRST_ENEMY];
    for (uint8_t slot = FIRST_ENEMY; slot != FIRST_ENEMY + ENEMY_SLOTS; slot++, enemy++) {
        if (enemy->traits.role == ROLE_HARMLESS) {
            enemy->traits.flags = 0;
        } else if (enemy->traits.flags & ACTOR_TARGET) {
            if (!budget_try_urgent(PRICE_ROUT_ONE)) {
                return false;
            }
            become_explosion(slot, PICKUP_NONE);
        }
    }
    return true;
}

static void destroy(uint8_t slot) {
    static enemy_type type;
    if (!budget_try_urgent(PRICE_DESTROY)) {
        return;
    }
    memcpy(&type, stage_map() + enemies.types[slot], sizeof type);
    sound_play_effect(type.traits.flags & ACTOR_VITAL ? ASSET_EFFECT_BIG_EXPLOSION
                                                      : ASSET_EFFECT_EXPLOSION);
    reward_points(type.points);
    run.record.kills++;
    become_explosion(slot, type.drop);
    if (type.death) {
        enemies.timers[GUN_OF(slot)] = TIMER_DUE;
        script_start(&enemies.threads[GUN_OF(slot)], type.death);
    }
}

static void burn(uint8_t slot) {
    static const uint8_t colours[EXPLOSION_FRAMES] = {COLOUR_WHITE, COLOUR_YELLOW, COLOUR_LIGHT_RED,
                                                      COLOUR_DARK_RED};
    if (!budget_try_urgent(PRICE_BURN)) {
        return;
    }
    actor_traits *explosion = &actors[slot].traits;
    uint8_t frame = explosion->pattern / SPRITE_PATTERN_STEP - SLOT_EXPLOSION + 1;
    if (frame < EXPLOSION_FRAMES) {
        explosion->pattern += SPRITE_PATTERN_STEP;
        explosion->colour = colours[frame];
        enemies.timers[slot] = TIMER_DUE + EXPLOSION_FRAME_TICKS;
    } else if (explosion->strength != PICKUP_NONE) {
        become_pickup(slot, explosion->strength);
    } else {
        explosion->flags = 0;
    }
}

/* False if it is not due after all: a thread that ran before it may have ended or restarted it. */
static bool thread_is_due(void) {
    if (!script.body->traits.flags) {
        *script.timer = TIMER_OFF;
    }
    return *script.timer == TIMER_DUE;
}

void enemies_run_path(uint8_t slot) {
    static uint8_t own;
    own = slot;
    script.timer = &enemies.timers[own];
    script.thread = &enemies.threads[own];
    script.body = &actors[own];
    if (!thread_is_due()) {
        return;
    }
    if (script.body->traits.role == ROLE_EXPLOSION) {
        burn(own);
    } else if (script.body->traits.strength) {
        script_run();
    } else {
        destroy(own);
    }
}

void enemies_run_gun(uint8_t slot) {
    script.timer = &enemies.timers[FIRST_GUN_THREAD] + slot;
    script.thread = &enemies.threads[FIRST_GUN_THREAD] + slot;
    script.body = &actors[slot];
    if (thread_is_due()) {
        script_run();
    }
}
