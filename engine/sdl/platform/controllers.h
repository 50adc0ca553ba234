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
} controllers;

void controllers_close(controllers *pads);

/* Follows plugging and input. Returns the control that this event pressed, or CONTROL_NONE. */
int controllers_handle(controllers *pads, const SDL_Event *event);

bool controllers_hold(const controllers *pads, int control);

/* Counts a control as released until it is pressed again. */
void controllers_forget(controllers *pads, int control);

/* The directions in which the left sticks lean. */
button_mask controllers_stick(const controllers *pads);

/* SDL's names: "a", "dpup", "lefttrigger". */
int control_from_name(const char *name);
const char *control_name(int control);

#endif
