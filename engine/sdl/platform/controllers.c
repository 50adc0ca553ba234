#include "engine/sdl/platform/controllers.h"

#include <glib.h>
#include <math.h>

#define STICK_DEAD_ZONE (0.35 * SDL_JOYSTICK_AXIS_MAX)
#define SINE_OF_HALF_AN_OCTANT 0.3827
#define TRIGGER_PRESS (SDL_JOYSTICK_AXIS_MAX / 3)
#define TRIGGER_RELEASE (SDL_JOYSTICK_AXIS_MAX / 4)

static void unplug(controller *pad) {
    g_clear_pointer(&pad->device, SDL_GameControllerClose);
    *pad = (controller){0};
}

void controllers_close(controllers_state *controllers) {
    for (int i = 0; i < CONTROLLER_LIMIT; i++) {
        unplug(&controllers->all[i]);
    }
}

static controller *find(controllers_state *controllers, const SDL_GameController *device) {
    for (int i = 0; i < CONTROLLER_LIMIT; i++) {
        if (controllers->all[i].device == device) {
            return &controllers->all[i];
        }
    }
    return NULL;
}

static void plug(controllers_state *controllers, int device_index) {
    controller *place = find(controllers, NULL);
    if (place && !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index))) {
        place->device = SDL_GameControllerOpen(device_index);
    }
}

static int set_control(controller *pad, int control, bool held) {
    bool pressed = held && !pad->held[control];
    pad->held[control] = held;
    return pressed ? control : CONTROL_NONE;
}

static int pull_trigger(controller *pad, int control, int depth) {
    int threshold = pad->held[control] ? TRIGGER_RELEASE : TRIGGER_PRESS;
    return set_control(pad, control, depth > threshold);
}

static int move_axis(controller *pad, int axis, int value) {
    switch (axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        pad->stick_x = value;
        return CONTROL_NONE;
    case SDL_CONTROLLER_AXIS_LEFTY:
        pad->stick_y = value;
        return CONTROL_NONE;
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return pull_trigger(pad, CONTROL_LEFT_TRIGGER, value);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return pull_trigger(pad, CONTROL_RIGHT_TRIGGER, value);
    default:
        return CONTROL_NONE;
    }
}

static controller *sender(controllers_state *controllers, SDL_JoystickID instance) {
    SDL_GameController *device = SDL_GameControllerFromInstanceID(instance);
    return device ? find(controllers, device) : NULL;
}

int controllers_handle(controllers_state *controllers, const SDL_Event *event) {
    controller *pad = NULL;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug(controllers, event->cdevice.which);
        return CONTROL_NONE;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = sender(controllers, event->cdevice.which);
        if (pad) {
            unplug(pad);
        }
        return CONTROL_NONE;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = sender(controllers, event->cbutton.which);
        return pad && event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX
                   ? set_control(pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED)
                   : CONTROL_NONE;
    case SDL_CONTROLLERAXISMOTION:
        pad = sender(controllers, event->caxis.which);
        return pad ? move_axis(pad, event->caxis.axis, event->caxis.value) : CONTROL_NONE;
    default:
        return CONTROL_NONE;
    }
}

bool controllers_hold(const controllers_state *controllers, int control) {
    bool held = false;
    for (int i = 0; control != CONTROL_NONE && i < CONTROLLER_LIMIT; i++) {
        held |= controllers->all[i].held[control];
    }
    return held;
}

void controllers_forget(controllers_state *controllers, int control) {
    for (int i = 0; i < CONTROLLER_LIMIT; i++) {
        controllers->all[i].held[control] = false;
    }
}

/* Eight equal sectors around a round dead zone. */
static button_mask lean(int x, int y) {
    double reach = hypot(x, y);
    double least = reach * SINE_OF_HALF_AN_OCTANT;
    if (reach < STICK_DEAD_ZONE) {
        return 0;
    }
    return (button_mask)((y < -least ? BUTTON_UP : 0) | (y > least ? BUTTON_DOWN : 0) |
                         (x < -least ? BUTTON_LEFT : 0) | (x > least ? BUTTON_RIGHT : 0));
}

button_mask controllers_stick(const controllers_state *controllers) {
    button_mask directions = 0;
    for (int i = 0; i < CONTROLLER_LIMIT; i++) {
        directions |= lean(controllers->all[i].stick_x, controllers->all[i].stick_y);
    }
    return directions;
}

const char *control_name(int control) {
    switch (control) {
    case CONTROL_LEFT_TRIGGER:
        return SDL_GameControllerGetStringForAxis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    case CONTROL_RIGHT_TRIGGER:
        return SDL_GameControllerGetStringForAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    default:
        return SDL_GameControllerGetStringForButton(control);
    }
}

int control_from_name(const char *name) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (g_ascii_strcasecmp(name, control_name(control)) == 0) {
            return control;
        }
    }
    return CONTROL_NONE;
}
