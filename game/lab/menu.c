#include "game/lab/menu.h"

#include "game/game.h"
#include "game/lab/display.h"
#include "game/lab/lab.h"

static void leave(void) {
    game_setup.start = START_TITLE;
    game_request_restart();
}

static void point_at(uint8_t item) {
    lab_display_touch_item(lab.menu_item);
    lab.menu_item = item;
    lab_display_touch_item(item);
}

static void use_menu(uint8_t pressed) {
    uint8_t item = lab.menu_item;
    if (pressed & BUTTON_UP) {
        point_at((uint8_t)((item == 0 ? LAB_ITEM_COUNT : item) - 1));
    } else if (pressed & BUTTON_DOWN) {
        point_at(item == LAB_ITEM_COUNT - 1 ? 0 : (uint8_t)(item + 1));
    } else if (item < LAB_SETTING_COUNT) {
        if (pressed & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FIRE)) {
            lab_change(item, !(pressed & BUTTON_LEFT));
        }
    } else if (pressed & BUTTON_FIRE) {
        if (item == LAB_ITEM_RESET) {
            lab_reset();
        } else {
            leave();
        }
    }
}

static void use_fire(void) {
    if (lab.settings[LAB_PAUSED]) {
        lab_step();
    } else {
        lab_set(LAB_PATH, lab.settings[LAB_PATH] == LAB_FLOWN ? LAB_STILL : LAB_FLOWN);
    }
}

void lab_menu_tick(void) {
    button_mask pressed = buttons.pressed;
    if (pressed & BUTTON_QUIT) {
        leave();
    } else if (pressed & BUTTON_PAUSE) {
        lab_change(LAB_PAUSED, true);
    } else if (pressed & BUTTON_AIM) {
        lab_change(LAB_PATH, true);
    } else if (pressed & BUTTON_BOMB) {
        lab.menu_open = !lab.menu_open;
        lab.stale_rows |= LAB_ROWS_MENU | LAB_ROW_HINT;
    } else if (lab.menu_open) {
        use_menu((uint8_t)pressed);
    } else if (pressed & BUTTON_FIRE) {
        use_fire();
    }
}
