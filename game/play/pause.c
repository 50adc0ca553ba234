#include "game/play/pause.h"

#include "asset_ids.h"
#include "engine/core/buttons.h"
#include "engine/core/sound.h"
#include "game/play/hud.h"
#include "game/scene.h"
#include "game/screens/page.h"

pause_menu_state pause_menu;

static void toggle(void) {
    scene.paused = !scene.paused;
    pause_menu.choice = PAUSE_RESUME;
    sound_pause(scene.paused);
    sound_play_effect(ASSET_EFFECT_PAUSE);
    hud_touch(HUD_ALL);
}

static void move_cursor(uint8_t choice) {
    if (choice < PAUSE_CHOICES) {
        pause_menu.choice = choice;
        sound_play_effect(ASSET_EFFECT_MENU);
        hud_touch(HUD_ALL);
    }
}

static void choose(uint8_t choice) {
    if (choice == PAUSE_RETRY) {
        page_retry();
    } else if (choice == PAUSE_TITLE) {
        page_leave_run();
    } else {
        toggle();
    }
}

void pause_obey_buttons(void) {
    if (buttons.pressed & BUTTON_PAUSE) {
        toggle();
    } else if (!scene.paused) {
        return;
    } else if (buttons.pressed & BUTTON_FIRE) {
        choose(pause_menu.choice);
    } else if (buttons.pressed & BUTTON_LEFT) {
        move_cursor(pause_menu.choice - 1);
    } else if (buttons.pressed & BUTTON_RIGHT) {
        move_cursor(pause_menu.choice + 1);
    }
}
