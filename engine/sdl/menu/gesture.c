#include "engine/sdl/menu/gesture.h"

#define REPEAT_DELAY 24
#define REPEAT_PERIOD 6

static const struct {
    gesture meaning;
    SDL_Keycode key;
    int control;
    button_mask button;
} meanings[] = {
    {GESTURE_MENU, SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_BACK, 0},
    {GESTURE_MENU, SDLK_ESCAPE, SDL_CONTROLLER_BUTTON_GUIDE, 0},
    {GESTURE_UP, SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, BUTTON_UP},
    {GESTURE_DOWN, SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, BUTTON_DOWN},
    {GESTURE_LEFT, SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, BUTTON_LEFT},
    {GESTURE_RIGHT, SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, BUTTON_RIGHT},
    {GESTURE_ACCEPT, SDLK_RETURN, SDL_CONTROLLER_BUTTON_A, BUTTON_FIRE},
    {GESTURE_ACCEPT, SDLK_KP_ENTER, SDL_CONTROLLER_BUTTON_START, 0},
    {GESTURE_ACCEPT, SDLK_SPACE, SDL_CONTROLLER_BUTTON_A, 0},
    {GESTURE_BACK, SDLK_AC_BACK, SDL_CONTROLLER_BUTTON_B, BUTTON_BOMB},
    {GESTURE_ERASE, SDLK_DELETE, SDL_CONTROLLER_BUTTON_X, 0},
    {GESTURE_ERASE, SDLK_BACKSPACE, SDL_CONTROLLER_BUTTON_X, 0},
};

static bool is_direction(gesture meaning) {
    return meaning >= GESTURE_UP && meaning <= GESTURE_RIGHT;
}

static gesture of_key(const settings *options, SDL_Keysym key) {
    button_mask bound = input_buttons_of_key(options, key.scancode);
    gesture by_binding = GESTURE_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        if (meanings[i].key == key.sym) {
            return meanings[i].meaning;
        }
        if (meanings[i].button & bound) {
            by_binding = meanings[i].meaning;
        }
    }
    return by_binding;
}

static gesture of_control(int control) {
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        if (meanings[i].control == control && !is_direction(meanings[i].meaning)) {
            return meanings[i].meaning;
        }
    }
    return GESTURE_NONE;
}

static gesture of_lean(const controllers_state *controllers) {
    button_mask stick = controllers_stick(controllers);
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        if (is_direction(meanings[i].meaning) &&
            (stick & meanings[i].button || controllers_hold(controllers, meanings[i].control))) {
            return meanings[i].meaning;
        }
    }
    return GESTURE_NONE;
}

gesture gesture_of_event(gesture_reader *reader, const input_state *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        gesture meaning = of_key(input->options, event->key.keysym);
        return event->key.repeat && !is_direction(meaning) ? GESTURE_NONE : meaning;
    }
    gesture pressed = of_control(input->pressed_control);
    gesture leaning = of_lean(&input->controllers);
    if (leaning == reader->leaning) {
        return pressed;
    }
    *reader = (gesture_reader){.leaning = leaning};
    return pressed ? pressed : leaning;
}

gesture gesture_repeat(gesture_reader *reader, int ticks) {
    reader->ticks += ticks;
    if (reader->ticks < REPEAT_DELAY) {
        return GESTURE_NONE;
    }
    reader->ticks = REPEAT_DELAY - REPEAT_PERIOD;
    return reader->leaning;
}
