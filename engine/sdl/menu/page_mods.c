/* The list of mods: the game itself, those that are installed, and any other that is playing. */
#include "engine/sdl/menu/menu.h"

#include "engine/sdl/mods/mod.h"

static bool is_playing(const char *folder) {
    if (!folder || !mod_folder()) {
        return folder == mod_folder();
    }
    g_autofree char *listed = g_canonicalize_filename(folder, NULL);
    g_autofree char *playing = g_canonicalize_filename(mod_folder(), NULL);
    return g_str_equal(listed, playing);
}

static const char *where_to_install(void) {
    g_autofree char *folder = mod_home();
    g_autofree char *shown = g_filename_display_name(folder);
    g_autofree char *home = g_strconcat(g_get_home_dir(), "/", NULL);
    bool at_home = g_str_has_prefix(shown, home);
    g_autofree char *help =
        g_strdup_printf("To add a mod, put its folder in %s%s", at_home ? "~/" : "",
                        shown + (at_home ? strlen(home) : 0));
    return g_intern_string(help);
}

static int row_count(const menu_state *menu) {
    return (int)menu->mods->len;
}

static void describe(const menu_state *menu, int row, menu_row *shown) {
    const char *folder = menu->mods->pdata[row];
    g_autofree char *name = folder ? g_filename_display_basename(folder) : g_strdup("No mod");
    g_strlcpy(shown->label, name, sizeof shown->label);
    const char *whole_letters = NULL;
    g_utf8_validate(shown->label, -1, &whole_letters);
    shown->label[whole_letters - shown->label] = '\0';
    g_strlcpy(shown->cells[0], "Playing", MENU_TEXT_SIZE);
    shown->cell_count = is_playing(folder);
    shown->help = folder ? "Ends any run, and starts this mod. It has its own scores and replays"
                         : where_to_install();
}

static void act(menu_state *menu, int row, gesture meaning) {
    if (meaning == GESTURE_ACCEPT) {
        g_free(menu->chosen_mod);
        menu->chosen_mod = g_strdup(menu->mods->pdata[row] ? menu->mods->pdata[row] : "");
    }
}

static const menu_page page_mods = {
    .title = "MODS", .row_count = row_count, .describe = describe, .act = act};

void page_mods_enter(menu_state *menu) {
    g_clear_pointer(&menu->mods, g_ptr_array_unref);
    menu->mods = mod_list_installed();
    g_ptr_array_insert(menu->mods, 0, NULL);
    bool is_listed = false;
    for (guint i = 0; i < menu->mods->len; i++) {
        is_listed |= is_playing(menu->mods->pdata[i]);
    }
    if (!is_listed) {
        g_ptr_array_add(menu->mods, g_canonicalize_filename(mod_folder(), NULL));
    }
    menu_enter(menu, &page_mods);
}
