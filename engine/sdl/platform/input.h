/* Keys and controllers, turned into the game's buttons by the player's bindings. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "engine/host/store/settings.h"
#include "engine/sdl/platform/controllers.h"

/* Start it as zeros, but for options. */
typedef struct {
    const settings *options;
    controllers_state controllers;
    int pressed_control; /* by the last event, or CONTROL_NONE */
    button_mask tapped;  /* since the last tick */
    /* What each key pressed as it went down, so that it lets go of the same after a rebinding. */
    button_mask keys[SDL_NUM_SCANCODES];
} input_state;

void input_handle(input_state *input, const SDL_Event *event);

/* The buttons for one tick: those that are held, and those tapped since the tick before. */
button_mask input_take(input_state *input);

/* Drops taps, and held buttons other than directions: what closes a menu must not drop a bomb. */
void input_forget(input_state *input);

button_mask input_buttons_of_key(const settings *options, SDL_Scancode key);

#endif
