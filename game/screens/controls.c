/* The keys that are in the same place on every MSX's keyboard, and the joystick's two buttons. */
#include "asset_ids.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"

enum {
    FIRST_ROW = 6,
    ACTION_COLUMN = 2,
    KEY_COLUMN = 10,
    STICK_COLUMN = 21,
    HEADING_TOP = 14
};

typedef struct {
    const char *action;
    const char *keys;
    const char *stick;
} control;

static const control controls[] = {
    {"FIRE", "SPACE", "TAP A"},       {"SLOW", "SHIFT", "HOLD A"},
    {"BOMB", "CTRL OR X", "B"},       {"PAUSE", "STOP OR P", "A WITH B"},
    {"RETRY", "F5 OR R", "IN PAUSE"}, {"TITLE", "STOP, ESC", "IN PAUSE"}};

void controls_enter(void) {
    page_open(ASSET_TUNE_TITLE);
    page_frame(ASSET_PICTURE_CONTROLS);
    text_print(KEY_COLUMN, FIRST_ROW, FONT_GOLD, "KEYBOARD");
    text_print(STICK_COLUMN, FIRST_ROW, FONT_GOLD, "JOYSTICK");
    for (uint8_t i = 0; i != sizeof controls / sizeof *controls; i++) {
        uint8_t row = (uint8_t)(FIRST_ROW + 2 + 2 * i);
        text_print(ACTION_COLUMN, row, FONT_GOLD, controls[i].action);
        text_print(KEY_COLUMN, row, FONT_ICE, controls[i].keys);
        text_print(STICK_COLUMN, row, FONT_ICE, controls[i].stick);
    }
}

void controls_tick(void) {
    if (buttons.pressed || scene.ticks >= PAGE_IDLE_LIMIT) {
        scene_change(SCENE_TITLE);
    }
    page_glint(HEADING_TOP);
}
