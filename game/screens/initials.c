/* Signing the high-score table, from a grid of keys that a joystick can work. */
#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "game/game.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"

#include <string.h>

enum {
    KEYS_ACROSS = 10,
    KEY_COUNT = 4 * KEYS_ACROSS,
    KEY_ERASE = KEY_COUNT - 2,
    KEY_DONE = KEY_COUNT - 1,
    KEY_COLUMNS = 3,
    KEY_ROWS = 2,
    GRID_COLUMN = 2,
    GRID_ROW = 10,
    ENTRY_ROW = 6,
    PLACE_COLUMN = 6,
    NAME_COLUMN = 13,
    POINTS_COLUMN = 19,
    HELP_ROW = 19,
    CLOCK_COLUMN = 28,
    TIME_LIMIT_SECONDS = 30,
    TYPE_AFTER = TICKS_PER_SECOND / 2,
    REPEAT_DELAY = 18,
    REPEAT_TICKS = 6,
    BLINK_BIT = 16
};

static const char keys[KEY_COUNT + 1] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-[]";

initials_state initials;

static uint8_t key_column(uint8_t key) {
    return (uint8_t)(GRID_COLUMN + (uint8_t)(key % KEYS_ACROSS) * KEY_COLUMNS);
}

static uint8_t key_row(uint8_t key) {
    return (uint8_t)(GRID_ROW + (uint8_t)(key / KEYS_ACROSS) * KEY_ROWS);
}

/* The next initial blinks as the key under the cursor. */
static void draw_entry(void) {
    text_seek(NAME_COLUMN, ENTRY_ROW);
    for (uint8_t i = 0; i < INITIALS_LENGTH; i++) {
        bool offered = i == initials.length && initials.key < KEY_ERASE && scene.ticks & BLINK_BIT;
        hw_vdp_data(offered ? (uint8_t)(FONT_ICE + keys[initials.key])
                            : (uint8_t)(FONT_GOLD + initials.entry.initials[i]));
    }
    text_number(CLOCK_COLUMN, HELP_ROW, FONT_GOLD, initials.seconds_left, 2);
}

void initials_enter(void) {
    memset(&initials, 0, sizeof initials);
    high_scores_describe_run(&initials.entry);
    initials.seconds_left = TIME_LIMIT_SECONDS;
    page_open(ASSET_TUNE_ENDING);
    page_frame(ASSET_PICTURE_NEW_RECORD);
    sprites_load(ASSET_SPRITE_RETICLE, PAGE_FIRST_SLOT);
    for (uint8_t key = 0; key < (uint8_t)KEY_COUNT; key++) {
        text_seek(key_column(key), key_row(key));
        hw_vdp_data((uint8_t)((key < KEY_ERASE ? FONT_ICE : FONT_GOLD) + keys[key]));
    }
    text_print(PLACE_COLUMN, ENTRY_ROW, FONT_GOLD, "NO.");
    text_number(PLACE_COLUMN + 3, ENTRY_ROW, FONT_GOLD, high_scores_place(&run.points) + 1, 1);
    page_score(POINTS_COLUMN, ENTRY_ROW, FONT_GOLD, &run.points);
    text_print(GRID_COLUMN, HELP_ROW, FONT_ICE, "[ ERASE  ] DONE     TIME");
    draw_entry();
}

/* The arrows just pressed, or held long enough to repeat. */
static uint8_t repeating_arrows(void) {
    const uint8_t arrows = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT;
    if ((buttons.pressed & arrows) || !(buttons.held & arrows)) {
        initials.held_ticks = 0;
        return (uint8_t)(buttons.pressed & arrows);
    }
    if (++initials.held_ticks < REPEAT_DELAY) {
        return 0;
    }
    initials.held_ticks = REPEAT_DELAY - REPEAT_TICKS;
    return (uint8_t)(buttons.held & arrows);
}

static void move_cursor(uint8_t arrows) {
    uint8_t step = 1;
    if (arrows & BUTTON_LEFT) {
        step = KEY_COUNT - 1;
    } else if (arrows & BUTTON_UP) {
        step = KEY_COUNT - KEYS_ACROSS;
    } else if (arrows & BUTTON_DOWN) {
        step = KEYS_ACROSS;
    }
    initials.key = (uint8_t)(initials.key + step) % KEY_COUNT;
    sound_play_effect(ASSET_EFFECT_MENU);
}

static void press(uint8_t key) {
    if (key == KEY_ERASE) {
        if (initials.length) {
            initials.entry.initials[--initials.length] = NO_INITIAL;
        }
    } else if (initials.length < INITIALS_LENGTH) {
        initials.entry.initials[initials.length++] = keys[key];
        if (initials.length == INITIALS_LENGTH) {
            initials.key = KEY_DONE;
        }
    }
    sound_play_effect(ASSET_EFFECT_CONFIRM);
}

void initials_tick(void) {
    uint8_t arrows = repeating_arrows();
    bool fired = page_skipped(TYPE_AFTER);
    initials.seconds_left = (uint8_t)(TIME_LIMIT_SECONDS - scene.ticks / TICKS_PER_SECOND);
    if (initials.seconds_left == 0 || (fired && initials.key == KEY_DONE)) {
        high_scores_insert(&initials.entry);
        scene_change(SCENE_SCORES);
    } else if (fired) {
        press(initials.key);
    } else if (buttons.pressed & BUTTON_BOMB) {
        press(KEY_ERASE);
    } else if (arrows) {
        move_cursor(arrows);
    }
    draw_entry();
    uint8_t x = (uint8_t)(key_column(initials.key) * TILE_BYTES + TILE_BYTES / 2);
    uint8_t y = (uint8_t)(key_row(initials.key) * TILE_BYTES + TILE_BYTES / 2);
    sprites_begin();
    sprites_add(x, y, PAGE_FIRST_SLOT * SPRITE_PATTERN_STEP, COLOUR_LIGHT_RED);
    sprites_end();
}
