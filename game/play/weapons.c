#include "game/play/weapons.h"

#include "asset_ids.h"
#include "engine/core/buttons.h"
#include "engine/core/sound.h"
#include "game/play/budget.h"
#include "game/play/enemies.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/stage.h"

enum {
    NOSE = 8 * 256,
    FORWARD_VELOCITY = -8 * 256,
    FORWARD_RELOAD = 7,
    DART_SPEED = 6 * AIM_PIXEL,
    DART_RELOAD = 24,
    MISSILE_SPEED = 3 * AIM_PIXEL + AIM_PIXEL / 2,
    MISSILE_RELOAD = 44,
    MISSILE_TURN = 40,
    MISSILE_SPLAY = 32,
    STEERING_PERIOD = 8
};

weapons_state weapons;

static actor *shot;

static void launch(uint8_t pattern, uint8_t colour) {
    shot->traits.pattern = pattern;
    shot->traits.colour = colour;
    shot->traits.role = ROLE_SHOT;
    shot->traits.flags = ACTOR_VISIBLE;
    shot->mover.x = player.mover.x;
    shot->mover.y = player.mover.y - NOSE;
}

static bool has_quarry(void) {
    return actors[weapons.quarry].traits.flags & ACTOR_TARGET;
}

static aim_direction toward_quarry(void) {
    const aim_mover *quarry = &actors[weapons.quarry].mover;
    uint8_t y = PIXEL(quarry->y);
    return aim_radar(PIXEL(quarry->x) - PIXEL(shot->mover.x),
                     (int16_t)((y < ACTOR_ABOVE ? y : 0) - PIXEL(shot->mover.y)));
}

static void fire_forward(void) {
    shot = actors_find_free(FIRST_FORWARD, FORWARD_SLOTS);
    if (shot && budget_try_urgent(PRICE_FIRE_FORWARD)) {
        weapons.reload[WEAPON_FORWARD] = FORWARD_RELOAD;
        launch(PATTERN(SLOT_SHOT - 1 + run.weapons[WEAPON_FORWARD]), kit.colours[KIT_SHOT]);
        shot->traits.strength = run.weapons[WEAPON_FORWARD] + 1;
        shot->mover.vx = 0;
        shot->mover.vy = FORWARD_VELOCITY;
        sound_play_effect(ASSET_EFFECT_SHOT);
    }
}

static void fire_dart(void) {
    shot = &actors[DART_SLOT];
    if (!shot->traits.flags && budget_try(PRICE_FIRE_DART)) {
        weapons.reload[WEAPON_RADAR] = DART_RELOAD;
        launch(PATTERN(SLOT_DART), kit.colours[KIT_DART]);
        shot->traits.strength = run.weapons[WEAPON_RADAR] + 1;
        aim_direction heading = has_quarry() ? toward_quarry() : AIM_UP;
        aim_set_velocity(&shot->mover, aim_lanes(heading, DART_SPEED));
    }
}

static void point_missile(uint8_t index, aim_direction heading) {
    weapons.missile_headings[index] = heading;
    shot->traits.pattern = PATTERN(SLOT_MISSILE + FACING(heading));
    aim_set_velocity(&shot->mover, aim_lanes(heading, MISSILE_SPEED));
}

/* The second missile comes with the second level. */
static void fire_missile(void) {
    uint8_t index = actors[FIRST_MISSILE].traits.flags && run.weapons[WEAPON_MISSILE] > 1;
    shot = index ? &actors[FIRST_MISSILE + 1] : &actors[FIRST_MISSILE];
    if (!shot->traits.flags && budget_try(PRICE_FIRE_MISSILE)) {
        weapons.reload[WEAPON_MISSILE] = index ? MISSILE_RELOAD : MISSILE_RELOAD / 2;
        launch(0, kit.colours[KIT_MISSILE]);
        shot->traits.strength = run.weapons[WEAPON_MISSILE] + 2;
        point_missile(index, index ? AIM_UP - MISSILE_SPLAY : AIM_UP + MISSILE_SPLAY);
        sound_play_effect(ASSET_EFFECT_MISSILE);
    }
}

/* One weapon at most on a tick. */
static void fire(void) {
    if (weapons.reload[WEAPON_FORWARD]) {
        weapons.reload[WEAPON_FORWARD]--;
    }
    if (weapons.reload[WEAPON_RADAR]) {
        weapons.reload[WEAPON_RADAR]--;
    }
    if (weapons.reload[WEAPON_MISSILE]) {
        weapons.reload[WEAPON_MISSILE]--;
    }
    if (!((uint8_t)buttons.held & BUTTON_FIRE) || player.wreck_ticks) {
        return;
    }
    if (!weapons.reload[WEAPON_FORWARD]) {
        fire_forward();
    } else if (stage.beat & 1) {
        if (!weapons.reload[WEAPON_RADAR] && run.weapons[WEAPON_RADAR]) {
            fire_dart();
        }
    } else if (!weapons.reload[WEAPON_MISSILE] && run.weapons[WEAPON_MISSILE]) {
        fire_missile();
    }
}

static void steer_missile(uint8_t index) {
    shot = index ? &actors[FIRST_MISSILE + 1] : &actors[FIRST_MISSILE];
    if (shot->traits.flags && budget_try(PRICE_STEER_MISSILE)) {
        point_missile(index,
                      aim_turn(weapons.missile_headings[index], toward_quarry(), MISSILE_TURN));
    }
}

void weapons_tick(void) {
    weapons.live = actors_move(FIRST_SHOT, SHOT_SLOTS);
    budget_deduct_each(PRICE_EACH_SHOT_MOVE, weapons.live);
}

/* The search for a quarry looks at one slot a tick. */
void weapons_fire(void) {
    fire();
    if (!has_quarry()) {
        weapons.quarry = (weapons.quarry ? weapons.quarry : enemies.span) - 1;
    } else if (!(stage.beat & (STEERING_PERIOD / MISSILE_SLOTS - 1))) {
        steer_missile((stage.beat & STEERING_PERIOD / MISSILE_SLOTS) != 0);
    }
}
