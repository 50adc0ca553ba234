/* Choosing what to practise: a whole stage, or one phase of its mid-boss or its boss. The choice
 * is kept in game_setup, so the cursor is still there after the fight. */
#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/play/phases.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"

enum {
    STAGE_ROW = 5,
    STAGE_COLUMN = 6,
    FIRST_ROW = 8,
    SHOWN_ITEMS = 6,
    CURSOR_COLUMN = 1,
    KIND_COLUMN = 3,
    NUMBER_COLUMN = 7,
    NAME_COLUMN = 10,
    MORE_COLUMN = 15,
    HEADING_TOP = 14,
    SKIP_AFTER = TICKS_PER_SECOND / 6
};

practice_state practice;

/* The list's items are the whole stage, the mid-boss's phases, and the boss's. */
static uint8_t item_count(void) {
    return (uint8_t)(1 + practice.midboss_phases + practice.boss_phases);
}

static uint8_t midboss_phase_of(uint8_t item) {
    return item <= practice.midboss_phases ? item : 0;
}

static uint8_t boss_phase_of(uint8_t item) {
    return item > practice.midboss_phases ? item - practice.midboss_phases : 0;
}

static void draw_phase(uint8_t item, uint8_t row, uint8_t font) {
    static char name[PHASE_NAME_SIZE];
    bool midboss = midboss_phase_of(item) != 0;
    uint8_t phase = midboss ? item : boss_phase_of(item);
    phases_name(game_setup.stage, midboss, phase, name);
    text_print(KIND_COLUMN, row, font, midboss ? "MID" : "BOSS");
    text_number(NUMBER_COLUMN, row, font, phase, 2);
    text_print(NAME_COLUMN, row, font, name);
}

static void draw_item(uint8_t place) {
    uint8_t item = practice.first_shown + place;
    uint8_t row = (uint8_t)(FIRST_ROW + 2 * place);
    uint8_t font = item == practice.item ? FONT_GOLD : FONT_ICE;
    text_seek(0, row);
    video_fill(' ', SCREEN_COLUMNS);
    if (item == practice.item) {
        text_print(CURSOR_COLUMN, row, font, "#");
    }
    if (item == 0) {
        text_print(KIND_COLUMN, row, font, "THE WHOLE STAGE");
    } else if (item < item_count()) {
        draw_phase(item, row, font);
    }
}

static void draw_frame(void) {
    text_print(STAGE_COLUMN, STAGE_ROW, FONT_GOLD, "[ STAGE");
    text_number(STAGE_COLUMN + 7, STAGE_ROW, FONT_GOLD, game_setup.stage + 1, 3);
    text_write(FONT_GOLD, "  ");
    text_write(FONT_GOLD, stages_entry(game_setup.stage)->name);
    text_write(FONT_GOLD, " ]");
    text_print(MORE_COLUMN, FIRST_ROW - 1, FONT_ICE, practice.first_shown ? "^" : " ");
    text_print(MORE_COLUMN, FIRST_ROW + 2 * SHOWN_ITEMS - 1, FONT_ICE,
               practice.first_shown + SHOWN_ITEMS < item_count() ? "_" : " ");
}

static void select_item(uint8_t item) {
    practice.item = item;
    if (item < practice.first_shown) {
        practice.first_shown = item;
    } else if (item >= practice.first_shown + SHOWN_ITEMS) {
        practice.first_shown = item - (SHOWN_ITEMS - 1);
    }
    page_choose_place(game_setup.stage, midboss_phase_of(item), boss_phase_of(item));
    practice.drawn = 0;
    practice.idle_ticks = 0;
    draw_frame();
}

static void count_phases(void) {
    practice.midboss_phases = phases_count(game_setup.stage, true);
    practice.boss_phases = phases_count(game_setup.stage, false);
    practice.first_shown = 0;
}

void practice_enter(void) {
    page_open(ASSET_TUNE_TITLE);
    page_frame(ASSET_PICTURE_PRACTICE);
    count_phases();
    uint8_t item =
        game_setup.phase ? game_setup.phase + practice.midboss_phases : game_setup.midboss;
    select_item(item < item_count() ? item : 0);
    for (; practice.drawn != SHOWN_ITEMS; practice.drawn++) {
        draw_item(practice.drawn);
    }
}

static void steer(void) {
    if (buttons.pressed & (BUTTON_UP | BUTTON_DOWN)) {
        select_item(page_next(practice.item, item_count()));
    } else {
        game_setup.stage = page_next(game_setup.stage, stages_count());
        count_phases();
        select_item(0);
    }
    sound_play_effect(ASSET_EFFECT_MENU);
}

/* An item a tick, since the whole list would outlast the frame. */
void practice_tick(void) {
    if (page_skipped(SKIP_AFTER)) {
        page_start(START_PRACTICE);
    } else if ((buttons.pressed & PAGE_BACK) || ++practice.idle_ticks >= PAGE_IDLE_LIMIT) {
        page_start(START_TITLE);
    } else if (buttons.pressed & PAGE_ARROWS) {
        steer();
    } else if (practice.drawn != SHOWN_ITEMS) {
        draw_item(practice.drawn++);
    }
    page_glint(HEADING_TOP);
}
