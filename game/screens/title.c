/* The title: the logo and a menu that a joystick alone can work. */
#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"

enum {
    IDLE_LIMIT = 15 * TICKS_PER_SECOND,
    PICTURE_ROW = 8,
    MENU_ROW = 17,
    MENU_COLUMN = 3,
    VALUE_COLUMN = 18,
    FOOT_ROW = 22,
    LOGO_TOP = 33,
    BLINK_BIT = 32
};

title_state title;

static uint8_t line_font(uint8_t line) {
    return line == title.line ? FONT_GOLD : FONT_ICE;
}

static void draw_menu(void) {
    static const char *const labels[TITLE_LINES] = {" GAME", " PRACTICE", " AIM LAB        KEY L",
                                                    " BULLET STORM   KEY B"};
    for (uint8_t line = 0; line < (uint8_t)TITLE_LINES; line++) {
        text_print(MENU_COLUMN, MENU_ROW + line, FONT_GOLD, line == title.line ? "#" : " ");
        text_write(line_font(line), labels[line]);
    }
    for (uint8_t line = TITLE_GAME; line <= (uint8_t)TITLE_PRACTICE; line++) {
        uint8_t font = line_font(line);
        text_print(VALUE_COLUMN, MENU_ROW + line, font, line == title.line ? "[ " : "  ");
        if (line == TITLE_GAME) {
            page_write_difficulty(font, game_setup.difficulty);
        } else {
            text_write(font, stages_entry(title.practice_stage)->name);
        }
        text_write(font, line == title.line ? " ]" : "  ");
    }
}

/* Drawn every tick, because the desktop brings in its stored scores after the title is entered. */
static void draw_foot(void) {
    text_print(MENU_COLUMN, FOOT_ROW, FONT_GOLD,
               scene.ticks & BLINK_BIT ? "           " : "PRESS SPACE");
    text_print(VALUE_COLUMN, FOOT_ROW, FONT_ICE, "TOP");
    page_score(VALUE_COLUMN + 4, FOOT_ROW, FONT_ICE, &high_scores.entries[0].points);
}

void title_enter(void) {
    title.idle_ticks = 0;
    page_open(ASSET_TUNE_TITLE);
    page_picture(ASSET_PICTURE_LOGO, 0, 0, PAGE_SOLE_TILE);
    page_picture(ASSET_PICTURE_TITLE, 0, PICTURE_ROW, PAGE_SOLE_TILE);
    draw_menu();
    draw_foot();
}

/* One step round a ring of count values. */
static uint8_t cycle(uint8_t value, uint8_t count, bool forwards) {
    if (forwards) {
        return value + 1 == count ? 0 : value + 1;
    }
    return (uint8_t)((value ? value : count) - 1);
}

static void steer(uint8_t pressed) {
    if (pressed & (BUTTON_UP | BUTTON_DOWN)) {
        title.line = cycle(title.line, TITLE_LINES, pressed & BUTTON_DOWN);
    } else if (title.line == TITLE_GAME) {
        /* The difficulties are numbered normal, easy, hard, so harder is backwards. */
        game_setup.difficulty =
            cycle(game_setup.difficulty, DIFFICULTY_COUNT, pressed & BUTTON_LEFT);
    } else if (title.line == TITLE_PRACTICE) {
        title.practice_stage = cycle(title.practice_stage, stages_count(), pressed & BUTTON_RIGHT);
    } else {
        return;
    }
    sound_play_effect(ASSET_EFFECT_MENU);
    draw_menu();
}

static void start(uint8_t line) {
    static const uint8_t starts[TITLE_LINES] = {START_RUN, START_PRACTICE, START_LAB, START_STORM};
    game_setup.stage = line == TITLE_PRACTICE ? title.practice_stage : 0;
    page_start(starts[line]);
}

void title_tick(void) {
    uint8_t arrows = buttons.pressed & (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT);
    title.idle_ticks = buttons.held ? 0 : title.idle_ticks + 1;
    if (buttons.pressed & BUTTON_FIRE) {
        start(title.line);
    } else if (buttons.pressed & BUTTON_LAB) {
        start(TITLE_LAB);
    } else if (buttons.pressed & BUTTON_STORM) {
        start(TITLE_STORM);
    } else if (arrows) {
        steer(arrows);
    } else if (title.idle_ticks >= IDLE_LIMIT) {
        scene_change(SCENE_SCORES);
    }
    draw_foot();
    page_glint(LOGO_TOP);
}
