#include "engine/sdl/menu/menu.h"

enum {
    ROW_FULLSCREEN,
    ROW_SCALE,
    ROW_PIXELS,
    ROW_SCANLINES,
    ROW_SMOOTH,
    ROW_SPRITES,
    ROW_MUSIC,
    ROW_EFFECTS,
    ROW_COUNT
};

static const struct {
    const char *label;
    const char *help;
} rows[ROW_COUNT] = {
    [ROW_FULLSCREEN] = {"Fullscreen", "F11 and Alt+Enter switch it at any time"},
    [ROW_SCALE] = {"Scale", "The window's size. You can also drag its edge"},
    [ROW_PIXELS] = {"Pixel shape", "A television shows the MSX's pixels a little wider"},
    [ROW_SCANLINES] = {"Scanlines", "Dark lines between the rows, from scale 2"},
    [ROW_SMOOTH] = {"Smooth motion", "Evens out motion on monitors of 75 or 144 Hz"},
    [ROW_SPRITES] = {"No sprite limit", "Ends the flicker of crowded lines, and changes no rule"},
    [ROW_MUSIC] = {"Music", "The volume of the tunes"},
    [ROW_EFFECTS] = {"Effects", "The volume of shots and explosions"},
};

static int row_count(G_GNUC_UNUSED const menu_state *menu) {
    return ROW_COUNT;
}

static const char *on_or_off(bool on) {
    return on ? "On" : "Off";
}

static void describe(const menu_state *menu, int row, menu_row *shown) {
    const settings *options = &menu->desktop->options;
    const window_state *window = &menu->desktop->window;
    g_autofree char *scale = g_strdup_printf("%d×", window->scale);
    const char *values[ROW_COUNT] = {
        [ROW_FULLSCREEN] = on_or_off(window_is_fullscreen(window)),
        [ROW_SCALE] = window->scale ? scale : "Largest",
        [ROW_PIXELS] = options->pixels == PIXELS_TV ? "TV" : "Square",
        [ROW_SCANLINES] = on_or_off(options->scanlines),
        [ROW_SMOOTH] = on_or_off(options->smooth_motion),
        [ROW_SPRITES] = on_or_off(options->no_sprite_limit),
    };
    g_strlcpy(shown->label, rows[row].label, sizeof shown->label);
    shown->help = rows[row].help;
    shown->cell_count = 1;
    if (values[row]) {
        g_strlcpy(shown->cells[0], values[row], sizeof shown->cells[0]);
    } else {
        shown->level = row == ROW_MUSIC ? options->music_volume : options->effects_volume;
        shown->top_level = SETTINGS_TOP_VOLUME;
    }
}

/* Left and right stop at the ends; Enter goes round. */
static int next_volume(int volume, gesture meaning) {
    if (meaning == GESTURE_ACCEPT) {
        return (volume + 1) % (SETTINGS_TOP_VOLUME + 1);
    }
    return meaning == GESTURE_LEFT ? MAX(volume - 1, 0) : MIN(volume + 1, SETTINGS_TOP_VOLUME);
}

static int next_scale(const desktop_state *desktop, gesture meaning) {
    int choices = window_largest_scale(&desktop->window, desktop->options.pixels) + 1;
    return (MIN(desktop->window.scale, choices - 1) + (meaning == GESTURE_LEFT ? choices - 1 : 1)) %
           choices;
}

static void act(menu_state *menu, int row, gesture meaning) {
    desktop_state *desktop = menu->desktop;
    settings *options = &desktop->options;
    if (meaning == GESTURE_ERASE) {
        return;
    }
    switch (row) {
    case ROW_FULLSCREEN:
        desktop_set_fullscreen(desktop, !window_is_fullscreen(&desktop->window));
        break;
    case ROW_SCALE:
        options->scale = next_scale(desktop, meaning);
        window_set_scale(&desktop->window, options->scale, options->pixels);
        break;
    case ROW_PIXELS:
        options->pixels = options->pixels == PIXELS_TV ? PIXELS_SQUARE : PIXELS_TV;
        window_set_scale(&desktop->window, desktop->window.scale, options->pixels);
        break;
    case ROW_SCANLINES:
        options->scanlines = !options->scanlines;
        break;
    case ROW_SMOOTH:
        options->smooth_motion = !options->smooth_motion;
        break;
    case ROW_SPRITES:
        options->no_sprite_limit = !options->no_sprite_limit;
        break;
    case ROW_MUSIC:
        options->music_volume = next_volume(options->music_volume, meaning);
        audio_play_blip(&desktop->audio, options->music_volume);
        break;
    default:
        options->effects_volume = next_volume(options->effects_volume, meaning);
        audio_play_blip(&desktop->audio, options->effects_volume);
        break;
    }
    store_save_settings(desktop->store, options);
}

const menu_page page_options = {
    .title = "OPTIONS", .row_count = row_count, .describe = describe, .act = act};
