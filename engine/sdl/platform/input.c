#include "engine/sdl/platform/input.h"

#include "engine/sdl/platform/key_names.h"

#define DIRECTIONS (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT)

static int key_code(const char *name) {
    return (int)key_from_name(name);
}

static button_mask bound_to(const binding *bindings, int (*code_of)(const char *), int code) {
    button_mask bound = 0;
    for (int button = 0; button < words_button_count(); button++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            const char *name = bindings[button].names[slot];
            if (*name && code_of(name) == code) {
                bound |= (button_mask)(1 << button);
            }
        }
    }
    return bound;
}

button_mask input_buttons_of_key(const settings *options, SDL_Scancode key) {
    return key == SDL_SCANCODE_UNKNOWN ? 0 : bound_to(options->keys, key_code, (int)key);
}

static button_mask buttons_of_control(const input *hands, int control) {
    return bound_to(hands->options->controller, control_from_name, control);
}

/* Tab changes the enemies' aim, which would cost the run its high score. */
static bool switches_windows(SDL_Keysym key) {
    return key.sym == SDLK_TAB && key.mod & (KMOD_ALT | KMOD_GUI);
}

void input_handle(input *hands, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat && !switches_windows(event->key.keysym)) {
        SDL_Scancode key = event->key.keysym.scancode;
        hands->keys[key] = input_buttons_of_key(hands->options, key);
        hands->tapped |= hands->keys[key];
    } else if (event->type == SDL_KEYUP) {
        hands->keys[event->key.keysym.scancode] = 0;
    }
    hands->pressed_control = controllers_handle(&hands->pads, event);
    if (hands->pressed_control != CONTROL_NONE) {
        hands->tapped |= buttons_of_control(hands, hands->pressed_control);
    }
}

button_mask input_take(input *hands) {
    button_mask down = hands->tapped | controllers_stick(&hands->pads);
    hands->tapped = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        down |= hands->keys[key];
    }
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (controllers_hold(&hands->pads, control)) {
            down |= buttons_of_control(hands, control);
        }
    }
    return down;
}

void input_forget(input *hands) {
    hands->tapped = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        hands->keys[key] &= DIRECTIONS;
    }
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (buttons_of_control(hands, control) & ~DIRECTIONS) {
            controllers_forget(&hands->pads, control);
        }
    }
}
