#include "game/desktop/lab_overlay.h"

#include "game/desktop/lab/lab_window.h"
#include "game/scene.h"

static void *after_tick(void *panel, desktop_state *desktop) {
    if (scene.current != SCENE_LAB) {
        g_clear_pointer(&panel, lab_window_close);
    } else if (panel) {
        lab_window_after_tick(panel);
    } else {
        panel = lab_window_open(desktop, lab_view_new());
    }
    return panel;
}

static void handle(void *panel, const SDL_Event *event) {
    lab_window_handle(panel, event);
}

static button_mask take_buttons(void *panel) {
    return lab_window_take_buttons(panel);
}

static void draw(void *panel) {
    lab_window_draw(panel);
}

static void close_panel(void *panel) {
    lab_window_close(panel);
}

const play_overlay lab_overlay = {after_tick, handle, take_buttons, draw, close_panel};
