#include "engine/host/machine.h"
#include "engine/sdl/menu/menu.h"
#include "engine/sdl/mods/mod.h"

typedef struct {
    const char *label;
    const char *help;
    const menu_page *page;
    void (*choose)(menu_state *menu);
    bool (*offered)(void); /* NULL: always */
    button_mask buttons;   /* for one of the game's own commands */
} main_row;

static void quit(menu_state *menu) {
    menu->desktop->quit = true;
}

static bool takes_mods(void) {
    return mod_supported() != NULL;
}

static bool has_trials(void) {
    return machine_game->trials.count != NULL;
}

/* The game's own commands come after the first. */
static const main_row fixed_rows[] = {
    {"Resume", "Back to the game", .choose = menu_close},
    {"Options", "Picture and sound", .page = &page_options},
    {"Keyboard", "See and change the keys", .page = &page_keyboard},
    {"Controller", "See and change a controller's buttons", .page = &page_controller},
    {"Replays", "Watch, save and export your runs", .choose = page_replays_enter},
    {"Records", "Your tries, clears and best scores", .page = &page_records, .offered = has_trials},
    {"Mods", "Play stages that other people have made", .choose = page_mods_enter,
     .offered = takes_mods},
    {"Quit", "Leave the game", .choose = quit},
};

/* Those that are offered now. */
static GArray *list_rows(void) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(main_row));
    g_array_append_val(rows, fixed_rows[0]);
    for (const game_command *own = machine_game->commands; own && own->label; own++) {
        main_row row = {own->label, own->help, .choose = menu_close, .buttons = own->buttons};
        if (own->offered()) {
            g_array_append_val(rows, row);
        }
    }
    for (size_t i = 1; i < G_N_ELEMENTS(fixed_rows); i++) {
        if (!fixed_rows[i].offered || fixed_rows[i].offered()) {
            g_array_append_val(rows, fixed_rows[i]);
        }
    }
    return rows;
}

static int row_count(G_GNUC_UNUSED const menu_state *menu) {
    g_autoptr(GArray) rows = list_rows();
    return (int)rows->len;
}

static main_row row_at(int row) {
    g_autoptr(GArray) rows = list_rows();
    return g_array_index(rows, main_row, row);
}

static void describe(G_GNUC_UNUSED const menu_state *menu, int row, menu_row *shown) {
    main_row described = row_at(row);
    g_strlcpy(shown->label, described.label, sizeof shown->label);
    shown->help = described.help;
}

static void act(menu_state *menu, int row, gesture meaning) {
    if (meaning != GESTURE_ACCEPT) {
        return;
    }
    main_row chosen = row_at(row);
    menu->pressed = chosen.buttons;
    if (chosen.page) {
        menu_enter(menu, chosen.page);
    } else {
        chosen.choose(menu);
    }
}

const menu_page page_main = {
    .title = "PAUSED", .row_count = row_count, .describe = describe, .act = act};
