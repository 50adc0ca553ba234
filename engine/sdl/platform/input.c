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

static button_mask buttons_of_control(const input_state *input, int control) {
    return bound_to(input->options->controller, control_from_name, control);
}

/* Tab changes the enemies' aim, which would cost the run its high score. */
static bool switches_windows(SDL_Keysym key) {
    return key.sym == SDLK_TAB && key.mod & (KMOD_ALT | KMOD_GUI);
}

void input_handle(input_state *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && !event->key.repeat && !switches_windows(event->key.keysym)) {
        SDL_Scancode key = event->key.keysym.scancode;
        input->keys[key] = input_buttons_of_key(input->options, key);
        input->tapped |= input->keys[key];
    } else if (event->type == SDL_KEYUP) {
        input->keys[event->key.keysym.scancode] = 0;
    }
    input->pressed_control = controllers_handle(&input->controllers, event);
    if (input->pressed_control != CONTROL_NONE) {
        input->tapped |= buttons_of_control(input, input->pressed_control);
    }
}

button_mask input_take(input_state *input) {
    button_mask down = input->tapped | controllers_stick(&input->controllers);
    input->tapped = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        down |= input->keys[key];
    }
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (controllers_hold(&input->controllers, control)) {
            down |= buttons_of_control(input, control);
        }
    }
    return down;
}

void input_forget(input_state *input) {
    input->tapped = 0;
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        input->keys[key] &= DIRECTIONS;
    }
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (controllers_hold(&input->controllers, control) &&
            buttons_of_control(input, control) & ~DIRECTIONS) {
            controllers_forget(&input->controllers, control);
        }
    }
}
