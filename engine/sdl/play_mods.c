#include "engine/sdl/play_mods.h"

#include "engine/host/replay/recorder.h"
#include "engine/sdl/cli.h"
#include "engine/sdl/platform/theme.h"

enum {
    MISTAKES_SHOWN = 3
};

/* Near the top, so that it leaves the ship in sight. */
static const SDL_FRect mistakes_box = {4, 0, 248, 64};

void play_mods_begin(play_mods *mods, store_state *store, const void *setup) {
    memcpy(mods->first_setup, setup, the_words->setup_size);
    store_select_mod(store, recorder_mod_name());
    mods->watch = mod_folder() ? mod_watch_start(mod_folder()) : NULL;
}

void play_mods_end(play_mods *mods) {
    g_clear_pointer(&mods->watch, mod_watch_stop);
    g_clear_pointer(&mods->mistakes, g_free);
}

/* The first few, with their files named from within the mod. */
static char *summarise(const GError *mistakes, const char *folder) {
    g_autofree char *prefix = g_build_filename(folder, "/", NULL);
    g_auto(GStrv) lines = g_strsplit(mistakes->message, "\n", 0);
    guint count = g_strv_length(lines);
    g_autoptr(GString) summary = g_string_new(NULL);
    for (guint i = 0; i < MIN(count, MISTAKES_SHOWN); i++) {
        const char *line = lines[i] + (g_str_has_prefix(lines[i], prefix) ? strlen(prefix) : 0);
        g_string_append_printf(summary, "%s%s", i ? "\n" : "", line);
    }
    if (count > MISTAKES_SHOWN) {
        g_string_append_printf(summary, "\nand %u more: see '%s mod check'", count - MISTAKES_SHOWN,
                               the_words->name);
    }
    return g_utf8_make_valid(summary->str, -1);
}

static bool take_chosen(menu_state *menu, mod_change *change) {
    g_autofree char *chosen = g_steal_pointer(&menu->chosen_mod);
    g_autoptr(GError) error = NULL;
    *change = (mod_change){.assets = mod_compile(*chosen ? chosen : NULL, &error)};
    if (!change->assets) {
        g_autofree char *summary = summarise(error, chosen);
        cli_warn("%s", error->message);
        desktop_say(menu->desktop, "%s", summary);
        return false;
    }
    change->folder = *chosen ? g_steal_pointer(&chosen) : NULL;
    return true;
}

bool play_mods_poll(play_mods *mods, menu_state *menu, mod_change *change) {
    if (menu->chosen_mod) {
        bool taken = take_chosen(menu, change);
        if (taken) {
            play_mods_end(mods);
        }
        return taken;
    }
    g_autoptr(GError) error = NULL;
    *change = (mod_change){0};
    if (!mods->watch || !mod_watch_take(mods->watch, &change->assets, &error)) {
        return false;
    }
    g_clear_pointer(&mods->mistakes, g_free);
    menu->desktop->has_changed = true;
    if (error) {
        cli_warn("%s", error->message);
        mods->mistakes = summarise(error, mod_folder());
        return false;
    }
    cli_warn("reloaded %s", mod_folder());
    change->folder = g_strdup(mod_folder());
    memcpy(change->setup, mods->first_setup, sizeof change->setup);
    mod_supported()->resume(change->setup);
    return true;
}

void play_mods_change(play_mods *mods, store_state *store, mod_change *change) {
    mod_insert(change->folder, change->assets);
    g_clear_pointer(&change->assets, g_bytes_unref);
    g_clear_pointer(&change->folder, g_free);
    bool is_reload = mods->watch != NULL;
    if (!is_reload) {
        play_mods_begin(mods, store, change->setup);
    }
}

void play_mods_draw(const play_mods *mods, canvas_state *canvas) {
    if (mods->mistakes) {
        canvas_caption(canvas, mistakes_box, (text_style){THEME_SMALL_SIZE, THEME_TEXT, ALIGN_LEFT},
                       THEME_FAULT, mods->mistakes);
    }
}
