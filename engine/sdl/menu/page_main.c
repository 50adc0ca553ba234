#include "engine/sdl/menu/menu.h"
#include "engine/sdl/mods/mod.h"

static void quit(menu_state *menu) {
    menu->desktop->quit = true;
}

static const struct {
    const char *label;
    const char *help;
    const menu_page *page;
    void (*choose)(menu_state *menu);
} rows[] = {
    {"Resume", "Back to the game", NULL, menu_close},
    {"Options", "Picture and sound", &page_options, NULL},
    {"Keyboard", "See and change the keys", &page_keyboard, NULL},
    {"Controller", "See and change a controller's buttons", &page_controller, NULL},
    {"Replays", "Watch, save and export your runs", NULL, page_replays_enter},
    {"Mods", "Play stages that other people have made", NULL, page_mods_enter},
    {"Quit", "Leave the game", NULL, quit},
};

static int row_count(G_GNUC_UNUSED const menu_state *menu) {
    return (int)G_N_ELEMENTS(rows) - !mod_supported();
}

/* A game that takes no mods has no row for them. */
static int skip_mods(int row) {
    return row + (rows[row].choose == page_mods_enter && !mod_supported());
}

static void describe(G_GNUC_UNUSED const menu_state *menu, int row, menu_row *shown) {
    row = skip_mods(row);
    g_strlcpy(shown->label, rows[row].label, sizeof shown->label);
    shown->help = rows[row].help;
}

static void act(menu_state *menu, int row, gesture meaning) {
    if (meaning != GESTURE_ACCEPT) {
        return;
    }
    row = skip_mods(row);
    if (rows[row].page) {
        menu_enter(menu, rows[row].page);
    } else {
        rows[row].choose(menu);
    }
}

const menu_page page_main = {
    .title = "PAUSED", .row_count = row_count, .describe = describe, .act = act};
