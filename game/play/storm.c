#include "game/play/storm.h"

#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/effort.h"
#include "game/play/hud.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/field_step.h"
#include "game/play/kit.h"
#include "game/play/player.h"
#include "game/scene.h"

enum {
    EYE_X = 128,
    EYE_Y = 92,
    RISE_TICKS = 4, /* for one more bullet */
    ARMS = 4,
    ARM_TURN = 256 / ARMS,
    SWIRL = 5,
    SPEED = 11,
    HEAD_START = 5, /* ticks, so that no bullet hides another in the eye */
    SPAWN_LIMIT = 3,
    HURT_TICKS = 8,

    COUNT_COLUMN = 9,
    DROPPED_LABEL_COLUMN = 14,
    DROPPED_COLUMN = 22,
    DROPPED_LIMIT = 99,
    DIGIT_EFFORT = EFFORT(700)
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
    sprites_load(ASSET_SPRITE_EMITTER, SLOT_STAGE);
    field_open(COLOUR_BLACK);
    for (field_dress(AIM_RADAR); field.tiles_left;) {
        field_load_tile();
    }
    hud_open(DROPPED_LABEL_COLUMN);
    effort = UINT8_MAX;
    hud_column = 0;
    hud_put_text(" BULLETS  00  DROPPED 00  Q:QUIT");
    player_place();
    sound_play_tune(ASSET_TUNE_LAST_BOSS);
}

/* Returns how many it added. */
static uint8_t refill(void) {
    static uint8_t added;
    muzzle.x = EYE_X;
    muzzle.y = EYE_Y;
    muzzle.late = HEAD_START;
    for (added = 0; field.count < storm.wanted && added != SPAWN_LIMIT; added++) {
        storm.heading += ARM_TURN;
        if (!(++storm.arm & (ARMS - 1))) {
            storm.heading += SWIRL;
        }
        field_add(aim_polar(storm.heading, SPEED));
    }
    return added;
}

void storm_tick(void) {
    if (buttons.pressed & (BUTTON_QUIT | BUTTON_BOMB)) {
        game_setup.start = START_TITLE;
        game_request_restart();
    }
    if (storm.wanted < FIELD_LIMIT && !((uint8_t)scene.ticks & (RISE_TICKS - 1))) {
        storm.wanted++;
    }
    player_fly();
    field_step();
    field.drawn = true;
    uint8_t added = refill();
    bullet_count = field.count;

    if (field_touch() == FIELD_BULLET) {
        player.safe_ticks = HURT_TICKS;
    }
    if (player.safe_ticks) {
        player.safe_ticks--;
    }
    effort = DIGIT_EFFORT;
    if (!added && storm.dropped_shown != hw_dropped_frames) {
        put_dropped();
    } else if (!added && storm.count_shown != bullet_count) {
        put_count();
    }

    sprites_begin();
    if (field.lens_shown) {
        field_draw_lens();
    }
    player_draw();
    sprites_add(EYE_X, EYE_Y, PATTERN(SLOT_STAGE), COLOUR_MAGENTA);
    sprites_end();
}
