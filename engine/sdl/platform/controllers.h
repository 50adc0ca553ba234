/* Every game controller and joystick that is plugged in, acting as one.
 *
 * A *plain* one is a stick or pad whose layout SDL does not know. Its first two axes are the left
 * stick, its hats the d-pad, and its first buttons a pad's, in the order that most such pads have.
 * Whatever else it has can be bound by number. */
#ifndef PLATFORM_CONTROLLERS_H
#define PLATFORM_CONTROLLERS_H

#include "engine/core/buttons.h"

#include <SDL.h>
#include <stdbool.h>

#define CONTROLLER_LIMIT 8
#define PLAIN_BUTTON_LIMIT 64
#define PLAIN_BUTTONS_AS_PAD 12
#define PLAIN_AXIS_LIMIT 16
#define PLAIN_AXES_AS_STICK 2

/* A control is an SDL_GameControllerButton, a trigger, or the rest of a plain controller: a button,
 * or one way along an axis. */
enum {
    CONTROL_NONE = SDL_CONTROLLER_BUTTON_INVALID,
    CONTROL_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX,
    CONTROL_RIGHT_TRIGGER,
    CONTROL_FIRST_BUTTON,
    CONTROL_FIRST_AXIS = CONTROL_FIRST_BUTTON + PLAIN_BUTTON_LIMIT - PLAIN_BUTTONS_AS_PAD,
    CONTROL_COUNT = CONTROL_FIRST_AXIS + 2 * (PLAIN_AXIS_LIMIT - PLAIN_AXES_AS_STICK)
};

typedef struct {
    SDL_Joystick *device;       /* NULL for a free place */
    SDL_GameController *layout; /* NULL for a plain one */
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

bool controllers_is_plain(controllers_state *controllers, int device_index);

/* True if some are plugged in, and none has a known layout. */
bool controllers_are_all_plain(const controllers_state *controllers);

/* The number, from 1, of a plain controller's button that is this control; or 0. */
int control_button_number(int control);

/* SDL's names, "a", "dpup" and "lefttrigger"; then "button13", "axis3-", "axis3+" and so on. */
int control_from_name(const char *name);
const char *control_name(int control);

#endif
