/* Every game controller that is plugged in, acting as one. */
#ifndef PLATFORM_CONTROLLERS_H
#define PLATFORM_CONTROLLERS_H

#include "engine/core/buttons.h"

#include <SDL.h>
#include <stdbool.h>

#define CONTROLLER_LIMIT 8

/* A control is an SDL_GameControllerButton or a trigger. */
enum {
    CONTROL_NONE = SDL_CONTROLLER_BUTTON_INVALID,
    CONTROL_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX,
    CONTROL_RIGHT_TRIGGER,
    CONTROL_COUNT
};

typedef struct {
    SDL_GameController *device; /* NULL for a free place */
    bool held[CONTROL_COUNT];
    int stick_x, stick_y;
} controller;

/* Start it as zeros. */
typedef struct {
    controller all[CONTROLLER_LIMIT];
} controllers_state;

void controllers_close(controllers_state *controllers);

/* Follows plugging and input. Returns the control that this event pressed, or CONTROL_NONE. */
int controllers_handle(controllers_state *controllers, const SDL_Event *event);

bool controllers_hold(const controllers_state *controllers, int control);

/* Counts a control as released until it is pressed again. */
void controllers_forget(controllers_state *controllers, int control);

/* The directions in which the left sticks lean. */
button_mask controllers_stick(const controllers_state *controllers);

/* SDL's names: "a", "dpup", "lefttrigger". */
int control_from_name(const char *name);
const char *control_name(int control);

#endif
