#include "game/screens/page.h"

#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/picture.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "game/game.h"
#include "game/high_scores.h"
#include "game/run.h"
#include "game/scene.h"

#include <string.h>

enum {
    ROWS_PER_THIRD = SCREEN_ROWS / SCREEN_THIRDS,
    HEADING_ROW = 1,
    FLOOR_ROW = 21,
    GLINT_FRAMES = 4,
    GLINT_FRAME_TICKS = 8,
    GLINT_PERIOD = 2 * GLINT_FRAMES * GLINT_FRAME_TICKS
};

#define SEED_STEP 40503U /* 65,536 over the golden ratio: successive seeds lie far apart */

void page_open(asset_id tune) {
    static const uint8_t ice[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_CYAN, COLOUR_BLUE);
    static const uint8_t gold[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_YELLOW, COLOUR_LIGHT_RED);
    text_load(FONT_ICE, ice);
    text_load(FONT_GOLD, gold);
    sprites_load(ASSET_SPRITE_GLINT, 0);
    sound_play_tune(tune);
}

void page_frame(asset_id heading) {
    page_picture(heading, 0, HEADING_ROW, PAGE_FIRST_TILE);
    page_picture(ASSET_PICTURE_FLOOR, 0, FLOOR_ROW, PAGE_FIRST_TILE);
}

void page_picture(asset_id id, uint8_t column, uint8_t row, uint8_t first_tile) {
    const picture_header *picture = (const picture_header *)asset_open(id);
    const uint8_t *cell = (const uint8_t *)(picture + 1);
    uint8_t thirds = 0;
    for (uint8_t rows = picture->rows; rows; rows--, row++) {
        thirds |= (uint8_t)(1 << (row / ROWS_PER_THIRD));
        text_seek(column, row);
        for (uint8_t columns = picture->columns; columns; columns--, cell++) {
            hw_vdp_data(*cell == PICTURE_CLEAR_CELL ? 0 : (uint8_t)(first_tile + *cell - 1));
        }
    }
    picture_load(id, first_tile, thirds);
}

void page_centre(uint8_t row, uint8_t font, const char *text) {
    text_print((uint8_t)((SCREEN_COLUMNS - strlen(text)) / 2), row, font, text);
}

void page_score(uint8_t column, uint8_t row, uint8_t font, const score *points) {
    uint8_t seen = 0;
    text_seek(column, row);
    for (uint8_t i = 0; i < SCORE_DIGITS; i++) {
        uint8_t digit = points->digits[i];
        seen |= digit;
        hw_vdp_data((uint8_t)(font + (seen || i == SCORE_DIGITS - 1 ? '0' + digit : ' ')));
    }
}

void page_write_difficulty(uint8_t font, uint8_t difficulty) {
    static const char *const names[DIFFICULTY_COUNT] = {"NORMAL", "EASY  ", "HARD  "};
    text_write(font, names[difficulty]);
}

void page_write_ship(uint8_t font, uint8_t ship) {
    static const char *const names[SHIP_COUNT] = {"THETA ", "DELTA ", "SIGMA "};
    text_write(font, names[ship]);
}

static uint8_t step_round(uint8_t choice, uint8_t count, bool forwards) {
    if (forwards) {
        return choice + 1 == count ? 0 : choice + 1;
    }
    return (uint8_t)((choice ? choice : count) - 1);
}

uint8_t page_next(uint8_t choice, uint8_t count) {
    return step_round(choice, count, buttons.pressed & (BUTTON_DOWN | BUTTON_RIGHT));
}

/* The difficulties are numbered normal, easy, hard, so harder is backwards. */
uint8_t page_next_difficulty(uint8_t difficulty) {
    return step_round(difficulty, DIFFICULTY_COUNT, buttons.pressed & BUTTON_LEFT);
}

void page_glint(uint8_t y) {
    static const uint8_t stops[] = {76, 170, 108, 196};
    uint8_t ticks = (uint8_t)scene.ticks;
    uint8_t frame = (uint8_t)(ticks % GLINT_PERIOD) / GLINT_FRAME_TICKS;
    sprites_begin();
    if (frame < GLINT_FRAMES) {
        sprites_add(stops[ticks / GLINT_PERIOD], y, frame * SPRITE_PATTERN_STEP, COLOUR_WHITE);
    }
    sprites_end();
}

bool page_skipped(uint8_t after_ticks) {
    return scene.ticks >= after_ticks && (buttons.pressed & BUTTON_FIRE);
}

void page_choose_place(uint8_t stage, uint8_t midboss, uint8_t phase) {
    game_setup.stage = stage;
    game_setup.row = 0;
    game_setup.midboss = midboss;
    game_setup.phase = phase;
}

void page_start(uint8_t start) {
    game_setup.seed = (uint16_t)(game_setup.seed + (uint16_t)SEED_STEP + scene.ticks);
    game_setup.start = start;
    game_setup.retry = false;
    game_request_restart();
}

static bool earns_a_place(void) {
    return !run.unranked && high_scores_place(&run.points) < HIGH_SCORE_COUNT;
}

void page_retry(void) {
    if (earns_a_place()) {
        high_score entry;
        high_scores_describe_run(&entry);
        high_scores_insert(&entry);
    }
    game_setup.retry = true;
    game_request_restart();
}

void page_leave_run(void) {
    if (run.phase == RUN_PLAYING) {
        run.phase = RUN_LOST;
    }
    if (earns_a_place()) {
        scene_change(SCENE_INITIALS);
    } else {
        page_start(START_TITLE);
    }
}

bool page_is_in_a_run(void) {
    return run.phase != RUN_NONE && game_setup.start != START_DEMO &&
           scene.current != SCENE_INITIALS && scene.current != SCENE_SCORES &&
           scene.current != SCENE_PRACTICE;
}

void page_obey_exit_buttons(void) {
    bool deliberate = scene.paused || (buttons.held & BUTTON_PAUSE);
    if (!page_is_in_a_run()) {
        return;
    }
    if (!(buttons.pressed & BUTTON_RETRY)) {
        if (deliberate) {
            page_leave_run();
        }
    } else if (deliberate || run.unranked || scene.current == SCENE_GAME_OVER) {
        page_retry();
    }
}
