#include "game/play/shots.h"

#include "asset_ids.h"
#include "engine/core/buttons.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/play/weapons.h"

enum {
    /* 8.8 pixels. */
    NOSE = 8 * 256,
    WING = 5 * 256,
    FORWARD_VELOCITY = -8 * 256,

    RETRY_TICKS = 2,
    IN_ROW_TICKS = 2,

    DART_SPEED = 6 * AIM_PIXEL,

    PELLET_SPEED = 5 * AIM_PIXEL,
    FAN_SWING = 7 * AIM_LANE, /* the most that the fan turns from straight ahead */

    MISSILE_SPEED = 3 * AIM_PIXEL + AIM_PIXEL / 2,
    MISSILE_TURN = 56,
    MISSILE_SPLAY = 32
};

/* The one being fired or steered. SDCC reaches a static far faster than an argument. */
static actor *shot;

static void launch(uint8_t pattern, uint8_t colour) {
    shot->traits.pattern = pattern;
    shot->traits.colour = colour;
    weapons.live++;
    shot->traits.role = ROLE_SHOT;
    shot->traits.flags = ACTOR_VISIBLE;
    shot->mover.x = player.mover.x;
    shot->mover.y = player.mover.y - NOSE;
}

static void send_ahead(void) {
    shot->mover.vx = 0;
    shot->mover.vy = FORWARD_VELOCITY;
}

void shots_fire_forward(void) {
    shot = actors_find_free(FIRST_FORWARD, FORWARD_SLOTS);
    if (!shot) {
        weapons.forward_wait = RETRY_TICKS;
        return;
    }
    weapons.forward_wait = kit.ship.forward_reload;
    launch(PATTERN(SLOT_SHOT - 1 + run.weapons[WEAPON_FORWARD]), kit.colours[KIT_SHOT]);
    shot->traits.strength = kit.ship.forward_damage + run.weapons[WEAPON_FORWARD];
    send_ahead();
    sound_play_effect(ASSET_EFFECT_SHOT);
}

/* From the shot to the target, in pixels. find_target sets them. */
static int16_t target_dx;
static int16_t target_dy;

static void find_target(void) {
    static const aim_mover *target;
    target = &actors[weapons.target].mover;
    uint8_t y = PIXEL(target->y);
    target_dy = (int16_t)((y < ACTOR_ABOVE ? y : 0) - PIXEL(shot->mover.y));
    target_dx = PIXEL(target->x) - PIXEL(shot->mover.x);
}

static void aim_dart(void) {
    aim_direction heading = AIM_UP;
    if (weapons_have_target()) {
        find_target();
        heading = aim_radar(target_dx, target_dy);
    }
    aim_set_velocity(&shot->mover, aim_lanes(heading, DART_SPEED));
}

/* The first pellet goes for the target, and the others fly one direction of 32 to each side. */
static void aim_pellet(void) {
    static aim_direction heading;
    if (weapons.aimed_in_row) {
        heading = (aim_direction)(weapons.fan + (weapons.left_wing ? -AIM_LANE : AIM_LANE));
    } else {
        heading = AIM_UP;
        if (weapons_have_target()) {
            find_target();
            heading = aim_turn(AIM_UP, aim_ratio(target_dx, target_dy), FAN_SWING);
        }
        weapons.fan = heading;
    }
    aim_set_velocity(&shot->mover, aim_square(heading, PELLET_SPEED));
}

static void point_missile(uint8_t index, aim_direction heading) {
    weapons.missile_headings[index] = heading;
    shot->traits.pattern = PATTERN(SLOT_MISSILE + FACING(heading));
    aim_set_velocity(&shot->mover, aim_lanes(heading, MISSILE_SPEED));
}

static void splay_missile(void) {
    uint8_t offset = (uint8_t)((uint8_t *)shot - (uint8_t *)&actors[FIRST_AIMED]);
    point_missile((uint8_t)(offset / sizeof *shot),
                  weapons.left_wing ? AIM_UP - MISSILE_SPLAY : AIM_UP + MISSILE_SPLAY);
}

void shots_fire_aimed(void) {
    shot = actors_find_free(FIRST_AIMED, AIMED_SLOTS);
    if (!shot) {
        weapons.aimed_wait = RETRY_TICKS;
        return;
    }
    if (game_setup.ship == SHIP_SIGMA) {
        launch(PATTERN(SLOT_MISSILE + FACING(AIM_UP)), kit.colours[KIT_MISSILE]);
        sound_play_effect(ASSET_EFFECT_MISSILE);
    } else {
        launch(PATTERN(SLOT_DART), kit.colours[KIT_DART]);
    }
    shot->traits.strength = kit.ship.aimed_damages[run.weapons[WEAPON_MIGHT]];
    if ((uint8_t)buttons.held & BUTTON_SLOW) {
        shot->mover.x = (uint16_t)(shot->mover.x + (weapons.left_wing ? -WING : WING));
        weapons.fan = AIM_UP;
        send_ahead();
    } else if (game_setup.ship == SHIP_THETA) {
        aim_dart();
    } else if (game_setup.ship == SHIP_DELTA) {
        aim_pellet();
    } else {
        splay_missile();
    }
    weapons.left_wing = !weapons.left_wing;
    weapons.aimed_wait = IN_ROW_TICKS;
    if (++weapons.aimed_in_row == kit.ship.aimed_shots) {
        weapons.aimed_in_row = 0;
        weapons.aimed_wait = kit.ship.aimed_reloads[run.weapons[WEAPON_RATE]];
    }
}

/* A missile that was fired in focus is too fast to turn. */
void shots_steer_missile(void) {
    if (++weapons.steered == AIMED_SLOTS) {
        weapons.steered = 0;
    }
    shot = &actors[(uint8_t)(FIRST_AIMED + weapons.steered)];
    if (shot->traits.flags && shot->mover.vy != FORWARD_VELOCITY) {
        find_target();
        point_missile(weapons.steered, aim_turn(weapons.missile_headings[weapons.steered],
                                                aim_radar(target_dx, target_dy), MISSILE_TURN));
    }
}
