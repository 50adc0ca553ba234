/* Choosing a ship, with a picture of each and what it is good at. */
#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"

enum {
    NAME_ROW = 6,
    NAME_COLUMN = 2,
    NAME_STEP = 10,
    PICTURE_ROW = 8,
    WEAPON_ROW = 17,
    ADVICE_ROW = 19,
    TEXT_COLUMN = 1,
    HEADING_TOP = 14,
    SKIP_AFTER = TICKS_PER_SECOND / 6
};

/* Each line fills 30 cells, to cover the one before it. */
static const struct {
    const char *weapon;
    const char *advice;
} descriptions[SHIP_COUNT] = {
    [SHIP_THETA] = {"    DARTS, AIMED BY RADAR     ", " BALANCED. HITS AT ANY ANGLE. "},
    [SHIP_DELTA] = {"    A FAN, AIMED BY RATIO     ", "  FAST. DEADLY FROM CLOSE BY. "},
    [SHIP_SIGMA] = {"    MISSILES THAT HOME IN     ", "  SLOW. HEAVY, SELDOM MISSES. "},
};

static void draw_choice(void) {
    for (uint8_t ship = 0; ship != SHIP_COUNT; ship++) {
        bool chosen = ship == game_setup.ship;
        uint8_t column = (uint8_t)(NAME_COLUMN + ship * NAME_STEP);
        text_print(column, NAME_ROW, FONT_GOLD, chosen ? "# " : "  ");
        page_write_ship(chosen ? FONT_GOLD : FONT_ICE, ship);
    }
    text_print(TEXT_COLUMN, WEAPON_ROW, FONT_GOLD, descriptions[game_setup.ship].weapon);
    text_print(TEXT_COLUMN, ADVICE_ROW, FONT_ICE, descriptions[game_setup.ship].advice);
}

void hangar_enter(void) {
    page_open(ASSET_TUNE_TITLE);
    page_frame(ASSET_PICTURE_HANGAR);
    page_picture(ASSET_PICTURE_SHIPS, 0, PICTURE_ROW, PAGE_SOLE_TILE);
    draw_choice();
}

void hangar_tick(void) {
    if (page_skipped(SKIP_AFTER) || (buttons.pressed & PAGE_BACK) ||
        scene.ticks >= PAGE_IDLE_LIMIT) {
        title.line = TITLE_GAME;
        scene_change(SCENE_TITLE);
    } else if (buttons.pressed & (BUTTON_LEFT | BUTTON_RIGHT)) {
        game_setup.ship = page_next(game_setup.ship, SHIP_COUNT);
        sound_play_effect(ASSET_EFFECT_MENU);
        draw_choice();
    }
    page_glint(HEADING_TOP);
}
