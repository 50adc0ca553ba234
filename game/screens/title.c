/* The title: the logo and a menu that a joystick alone can work. */
#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"

#include <stddef.h>

enum {
    EXTRA_LAB,
    EXTRA_STORM,
    EXTRA_SCORES,
    EXTRA_CONTROLS,
    EXTRA_COUNT
};

enum {
    IDLE_LIMIT = 15 * TICKS_PER_SECOND,
    PICTURE_ROW = 8,
    MENU_ROW = 17,
    MENU_COLUMN = 3,
    VALUE_COLUMN = 16,
    HINT_ROW = 22,
    HINT_COLUMN = 1,
    TOP_COLUMN = 18,
    RATE_ROW = 23,
    RATE_COLUMN = 11,
    LOGO_TOP = 33,
    BLINK_BIT = 32
};

title_state title;

/* The practice line counts the stages, and then the boss rush. */
static bool offers_boss_rush(void) {
    return title.practice == stages_count();
}

/* In 12 cells. */
static void write_value(uint8_t line, uint8_t font) {
    static const char *const extras[EXTRA_COUNT] = {"AIM LAB     ", "BULLET STORM", "BEST PILOTS ",
                                                    "CONTROLS    "};
    if (line == TITLE_EXTRAS) {
        text_write(font, extras[title.extra]);
        return;
    }
    if (line == TITLE_PRACTICE && offers_boss_rush()) {
        text_write(font, "BOSS RUSH   ");
        return;
    }
    if (line == TITLE_GAME) {
        page_write_difficulty(font, game_setup.difficulty);
    } else if (line == TITLE_SHIP) {
        page_write_ship(font, game_setup.ship);
    } else {
        text_write(font, stages_entry(title.practice)->name);
    }
    text_write(font, "      ");
}

static void draw_line(uint8_t line) {
    static const char *const labels[TITLE_LINES] = {" GAME", " SHIP", " PRACTICE", " EXTRAS"};
    bool chosen = line == title.line;
    uint8_t font = chosen ? FONT_GOLD : FONT_ICE;
    text_print(MENU_COLUMN, MENU_ROW + line, FONT_GOLD, chosen ? "#" : " ");
    text_write(font, labels[line]);
    text_print(VALUE_COLUMN, MENU_ROW + line, font, chosen ? "[ " : "  ");
    write_value(line, font);
    text_write(font, chosen ? "]" : " ");
}

/* It names the keys that are in the same place on every MSX's keyboard. */
static const char *hint(void) {
    static const char *const keys[] = {"  SPACE FIRE     CTRL BOMB    ",
                                       "  SHIFT SLOW     STOP PAUSE   "};
    static const char *const extras[EXTRA_COUNT] = {
        "  F1: SEE HOW EACH GUN AIMS   ", "  F2: HUNDREDS OF BULLETS     ",
        "  A TABLE FOR EACH DIFFICULTY ", "  KEYBOARD AND JOYSTICK       "};
    enum {
        HINT_TICKS = 3 * TICKS_PER_SECOND
    };
    switch (title.line) {
    case TITLE_SHIP:
        return "  FIRE TO SEE THE THREE SHIPS ";
    case TITLE_PRACTICE:
        return offers_boss_rush() ? "  ALL THE BOSSES, IN ONE GO   "
                                  : "  THE STAGE, OR A BOSS PHASE  ";
    case TITLE_EXTRAS:
        return extras[title.extra];
    default:
        if (title.idle_ticks < HINT_TICKS || title.idle_ticks >= 3 * HINT_TICKS) {
            return NULL;
        }
        return keys[title.idle_ticks >= 2 * HINT_TICKS];
    }
}

static void draw_foot(void) {
    const char *words = hint();
    if (words) {
        text_print(HINT_COLUMN, HINT_ROW, FONT_ICE, words);
    } else {
        text_print(HINT_COLUMN, HINT_ROW, FONT_GOLD,
                   scene.ticks & BLINK_BIT ? "                 " : "  PRESS SPACE    ");
        text_write(FONT_ICE, "TOP ");
        page_score(TOP_COLUMN + 4, HINT_ROW, FONT_ICE,
                   &high_scores_table(game_setup.difficulty)->points);
        text_write(FONT_ICE, "  ");
    }
    if (hw_can_switch_rate) {
        text_print(RATE_COLUMN, RATE_ROW, FONT_GOLD, hw_is_50hz ? "TAB 60 HZ" : "TAB 50 HZ");
    }
}

/* The practice line offers the stage that was last practised. */
void title_enter(void) {
    title.idle_ticks = 0;
    if (game_setup.stage < stages_count() && !title.practice) {
        title.practice = game_setup.stage;
    }
    page_open(ASSET_TUNE_TITLE);
    page_picture(ASSET_PICTURE_LOGO, 0, 0, PAGE_SOLE_TILE);
    page_picture(ASSET_PICTURE_TITLE, 0, PICTURE_ROW, PAGE_SOLE_TILE);
    for (uint8_t line = 0; line < (uint8_t)TITLE_LINES; line++) {
        draw_line(line);
    }
    draw_foot();
}

static void steer(void) {
    uint8_t before = title.line;
    if (buttons.pressed & (BUTTON_UP | BUTTON_DOWN)) {
        title.line = page_next(title.line, TITLE_LINES);
        draw_line(before);
    } else if (title.line == TITLE_GAME) {
        game_setup.difficulty = page_next_difficulty(game_setup.difficulty);
    } else if (title.line == TITLE_SHIP) {
        game_setup.ship = page_next(game_setup.ship, SHIP_COUNT);
    } else if (title.line == TITLE_PRACTICE) {
        title.practice = page_next(title.practice, stages_count() + 1);
    } else {
        title.extra = page_next(title.extra, EXTRA_COUNT);
    }
    sound_play_effect(ASSET_EFFECT_MENU);
    draw_line(title.line);
}

static void start_from_the_top(uint8_t start) {
    page_choose_place(0, 0, 0);
    page_start(start);
}

static void open_extra(uint8_t extra) {
    if (extra == EXTRA_SCORES) {
        scene_change(SCENE_SCORES);
    } else if (extra == EXTRA_CONTROLS) {
        scene_change(SCENE_CONTROLS);
    } else {
        start_from_the_top(extra == EXTRA_LAB ? START_LAB : START_STORM);
    }
}

static void choose(void) {
    if (title.line == TITLE_GAME) {
        start_from_the_top(START_RUN);
    } else if (title.line == TITLE_SHIP) {
        scene_change(SCENE_HANGAR);
    } else if (title.line == TITLE_EXTRAS) {
        open_extra(title.extra);
    } else if (offers_boss_rush()) {
        start_from_the_top(START_BOSS_RUSH);
    } else {
        if (title.practice != game_setup.stage) {
            page_choose_place(title.practice, 0, 0);
        }
        scene_change(SCENE_PRACTICE);
    }
}

void title_tick(void) {
    title.idle_ticks = buttons.held ? 0 : title.idle_ticks + 1;
    if (buttons.pressed & BUTTON_FIRE) {
        choose();
    } else if (buttons.pressed & BUTTON_LAB) {
        open_extra(EXTRA_LAB);
    } else if (buttons.pressed & BUTTON_STORM) {
        open_extra(EXTRA_STORM);
    } else if (buttons.pressed & PAGE_ARROWS) {
        steer();
    } else if ((buttons.pressed & BUTTON_AIM) && hw_can_switch_rate) {
        hw_switch_frame_rate();
    } else if (title.idle_ticks >= IDLE_LIMIT) {
        scene_change(SCENE_SCORES);
    }
    draw_foot();
    page_glint(LOGO_TOP);
}
