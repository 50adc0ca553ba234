#include "game/play/storm.h"

#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/budget.h"
#include "game/play/hud.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/field_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/scene.h"

#include <string.h>

enum {
    RISE_TICKS = 4, /* for one more bullet */
    ARMS = 8,       /* the two eyes take them in turn */
    LEFT_EYE = 88,
    RIGHT_EYE = 168,
    EYE_Y = 92,
    SWIRL = 7,
    SPEED = 9,
    HURT_TICKS = 8,

    COUNT_COLUMN = 9,
    DROPPED_LABEL_COLUMN = 14,
    DROPPED_COLUMN = 22,
    DROPPED_LIMIT = 99
};

storm_state storm;

static void put_count(void) {
    uint8_t count = bullet_count;
    hud_column = COUNT_COLUMN;
    hud_kept_up = true;
    hud_put(count >= 100 ? '1' : ' ');
    hud_put_two_digits(count >= 100 ? count - 100 : count);
    if (hud_kept_up) {
        storm.count_shown = count;
    }
}

static void put_dropped(void) {
    hud_column = DROPPED_COLUMN;
    hud_kept_up = true;
    hud_put_two_digits(hw_dropped_frames < DROPPED_LIMIT ? (uint8_t)hw_dropped_frames
                                                         : DROPPED_LIMIT);
    hud_put(hw_dropped_frames > DROPPED_LIMIT ? '+' : ' ');
    if (hud_kept_up) {
        storm.dropped_shown = hw_dropped_frames;
    }
}

void storm_enter(void) {
    kit_load();
    field_open(COLOUR_BLACK);
    for (field_dress(AIM_RADAR_FINE); field.tiles_left;) {
        field_load_tile();
    }
    hud_open(DROPPED_LABEL_COLUMN);
    budget_begin();
    hud_column = 0;
    hud_kept_up = true;
    hud_put_text(" BULLETS  00  DROPPED 00  Q:QUIT");
    player_place();
    sound_play_tune(ASSET_TUNE_LAST_BOSS);
}

/* The right eye is the mirror image of the left. Sets the muzzle. */
static aim_velocity aim_next(void) {
    uint8_t arm = storm.arm++ & (ARMS - 1);
    if (!arm) {
        storm.swirl += SWIRL;
    }
    aim_direction heading = (aim_direction)(storm.swirl + (arm >> 1) * (256 / (ARMS / 2)));
    muzzle.x = arm & 1 ? RIGHT_EYE : LEFT_EYE;
    muzzle.y = EYE_Y;
    muzzle.late = 0;
    return aim_polar(arm & 1 ? (aim_direction)(AIM_LEFT - heading) : heading, SPEED);
}

static void add_to_reserve(void) {
    static aim_mover bullet;
    aim_set_velocity(&bullet, aim_next());
    bullet.x = POSITION(muzzle.x);
    bullet.y = POSITION(muzzle.y);
    memcpy(&field.reserve[field.reserves++], &bullet, sizeof bullet);
}

/* Bullets leave in bursts, and are aimed at an even rate: the reserve lies between. */
static void feed(void) {
    if (field.count < storm.wanted && budget_try(PRICE_STORM_AIM)) {
        field_add(aim_next());
    }
    if (field.reserves != FIELD_RESERVE && budget_try(PRICE_STORM_AIM)) {
        add_to_reserve();
    }
}

static void update_line(void) {
    if (storm.dropped_shown != hw_dropped_frames && budget_try(PRICE_STORM_NUMBER)) {
        put_dropped();
    } else if (storm.count_shown != bullet_count && budget_try(PRICE_STORM_NUMBER)) {
        put_count();
    }
}

void storm_tick(void) {
    if (buttons.pressed & (BUTTON_QUIT | BUTTON_BOMB)) {
        game_setup.start = START_TITLE;
        game_request_restart();
    }
    if (storm.wanted < FIELD_LIMIT && !((uint8_t)scene.ticks & (RISE_TICKS - 1))) {
        storm.wanted++;
    }
    budget_deduct(PRICE_STORM_TICK);
    budget_deduct_each(PRICE_EACH_STORM_BULLET, field.count);
    player_fly();
    field_tick();
    if (field_touch() == FIELD_BULLET) {
        player.safe_ticks = HURT_TICKS;
    } else if (player.safe_ticks) {
        player.safe_ticks--;
    }
    feed();
    bullet_total = field.count;
    bullet_count = field.count;

    /* Nothing kills here, so the lens may miss a picture. */
    if (field.lens_shown && !budget_try(PRICE_STORM_LENS)) {
        field.lens_shown = false;
    }
    update_line();

    sprites_begin();
    if (field.lens_shown) {
        field_draw_lens();
    }
    player_draw();
    sprites_end();
}
