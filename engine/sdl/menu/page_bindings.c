/* The keyboard's page and the controller's: a row for each button, and a column for each slot. */
#include "engine/sdl/menu/menu.h"

#include "engine/sdl/platform/key_names.h"

#include <string.h>

/* The row after those of the buttons. */
#define ROW_DEFAULTS words_button_count()

static const char *const control_labels[CONTROL_COUNT] = {
    [SDL_CONTROLLER_BUTTON_A] = "A",
    [SDL_CONTROLLER_BUTTON_B] = "B",
    [SDL_CONTROLLER_BUTTON_X] = "X",
    [SDL_CONTROLLER_BUTTON_Y] = "Y",
    [SDL_CONTROLLER_BUTTON_START] = "Start",
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = "L stick click",
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = "R stick click",
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "L shoulder",
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "R shoulder",
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = "D-pad up",
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = "D-pad down",
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = "D-pad left",
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = "D-pad right",
    [CONTROL_LEFT_TRIGGER] = "L trigger",
    [CONTROL_RIGHT_TRIGGER] = "R trigger",
};

static bool is_keyboard(const menu_state *menu) {
    return menu_here(menu)->page == &page_keyboard;
}

static binding *bindings(const menu_state *menu, settings *options) {
    return is_keyboard(menu) ? options->keys : options->controller;
}

static bool shows_numbers(const menu_state *menu) {
    return controllers_are_all_plain(&menu->desktop->input.controllers);
}

static const char *label_of(const menu_state *menu, const char *name) {
    if (!*name) {
        return "·";
    }
    if (is_keyboard(menu)) {
        SDL_Scancode key = key_from_name(name);
        return key == SDL_SCANCODE_UNKNOWN ? name : key_label(key);
    }
    int control = control_from_name(name);
    if (shows_numbers(menu) && control_button_number(control)) {
        g_autofree char *label = g_strdup_printf("Button %d", control_button_number(control));
        return g_intern_string(label);
    }
    return control != CONTROL_NONE && control_labels[control] ? control_labels[control] : name;
}

static int row_count(G_GNUC_UNUSED const menu_state *menu) {
    return ROW_DEFAULTS + 1;
}

static const char *help_of(const menu_state *menu) {
    if (is_keyboard(menu)) {
        return menu->listening ? "Press the new key, or Esc to leave it as it is"
                               : "Enter changes this key, and Delete clears it";
    }
    if (shows_numbers(menu)) {
        return menu->listening ? "Press the new button, or button 9 or Esc to leave it as it is"
                               : "Button 1 changes this, and 3 clears it. The stick always steers";
    }
    return menu->listening ? "Press the new button, or Back or Esc to leave it as it is"
                           : "A changes this button, and X clears it. The left stick always steers";
}

static void describe(const menu_state *menu, int row, menu_row *shown) {
    g_strlcpy(shown->label,
              row == ROW_DEFAULTS ? "Restore the defaults" : the_words->buttons[row].label,
              sizeof shown->label);
    if (row == ROW_DEFAULTS) {
        return;
    }
    shown->help = help_of(menu);
    shown->cell_count = BINDING_SLOTS;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        const char *name = bindings(menu, &menu->desktop->options)[row].names[slot];
        g_strlcpy(shown->cells[slot], label_of(menu, name), sizeof shown->cells[slot]);
    }
}

static char *current_slot(menu_state *menu) {
    const menu_place *here = menu_here(menu);
    return bindings(menu, &menu->desktop->options)[here->row].names[here->column];
}

static void act(menu_state *menu, int row, gesture meaning) {
    settings *options = &menu->desktop->options;
    if (row == ROW_DEFAULTS && meaning == GESTURE_ACCEPT) {
        settings defaults;
        settings_set_defaults(&defaults);
        memcpy(bindings(menu, options), bindings(menu, &defaults), sizeof options->keys);
    } else if (meaning == GESTURE_ACCEPT) {
        menu->listening = true;
    } else if (row != ROW_DEFAULTS) {
        memset(current_slot(menu), 0, BINDING_NAME_SIZE);
    }
    store_save_settings(menu->desktop->store, options);
}

static bool means_the_same(const menu_state *menu, const char *one, const char *other) {
    return is_keyboard(menu) ? key_from_name(one) == key_from_name(other)
                             : control_from_name(one) == control_from_name(other);
}

/* A key presses one button only: wherever it was, that slot gets what this one held. */
static void rebind(menu_state *menu, const char *pressed) {
    char name[BINDING_NAME_SIZE] = {0};
    g_strlcpy(name, pressed, sizeof name);
    char *target = current_slot(menu);
    for (int button = 0; button < words_button_count(); button++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            char *other = bindings(menu, &menu->desktop->options)[button].names[slot];
            if (other != target && *other && means_the_same(menu, other, name)) {
                desktop_say(menu->desktop, "Taken from %s", the_words->buttons[button].label);
                memcpy(other, target, BINDING_NAME_SIZE);
            }
        }
    }
    memcpy(target, name, sizeof name);
    menu->listening = false;
    store_save_settings(menu->desktop->store, &menu->desktop->options);
}

static void listen_for_key(menu_state *menu, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat && *key_name(event->key.keysym.scancode)) {
        rebind(menu, key_name(event->key.keysym.scancode));
    }
}

static void listen_for_control(menu_state *menu, G_GNUC_UNUSED const SDL_Event *event) {
    if (menu->desktop->input.pressed_control != CONTROL_NONE) {
        rebind(menu, control_name(menu->desktop->input.pressed_control));
    }
}

const menu_page page_keyboard = {.title = "KEYBOARD",
                                 .has_columns = true,
                                 .row_count = row_count,
                                 .describe = describe,
                                 .act = act,
                                 .listen = listen_for_key};

const menu_page page_controller = {.title = "CONTROLLER",
                                   .has_columns = true,
                                   .row_count = row_count,
                                   .describe = describe,
                                   .act = act,
                                   .listen = listen_for_control};
