#include "engine/sdl/platform/controllers.h"

#include <glib.h>
#include <math.h>

#define STICK_DEAD_ZONE (0.35 * SDL_JOYSTICK_AXIS_MAX)
#define SINE_OF_HALF_AN_OCTANT 0.3827
#define TRIGGER_PRESS (SDL_JOYSTICK_AXIS_MAX / 3)
#define TRIGGER_RELEASE (SDL_JOYSTICK_AXIS_MAX / 4)

static const int plain_buttons[PLAIN_BUTTONS_AS_PAD] = {SDL_CONTROLLER_BUTTON_A,
                                                        SDL_CONTROLLER_BUTTON_B,
                                                        SDL_CONTROLLER_BUTTON_X,
                                                        SDL_CONTROLLER_BUTTON_Y,
                                                        SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                        SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                        CONTROL_LEFT_TRIGGER,
                                                        CONTROL_RIGHT_TRIGGER,
                                                        SDL_CONTROLLER_BUTTON_BACK,
                                                        SDL_CONTROLLER_BUTTON_START,
                                                        SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                                        SDL_CONTROLLER_BUTTON_RIGHTSTICK};

static void unplug(controller *pad) {
    g_clear_pointer(&pad->layout, SDL_GameControllerClose);
    g_clear_pointer(&pad->device, SDL_JoystickClose);
    *pad = (controller){0};
}

void controllers_close(controllers_state *controllers) {
    for (int i = 0; i < CONTROLLER_LIMIT; i++) {
        unplug(&controllers->all[i]);
    }
}

static controller *find(controllers_state *controllers, const SDL_Joystick *device) {
    for (int i = 0; i < CONTROLLER_LIMIT; i++) {
        if (controllers->all[i].device == device) {
            return &controllers->all[i];
        }
    }
    return NULL;
}

static controller *sender(controllers_state *controllers, SDL_JoystickID instance) {
    SDL_Joystick *device = SDL_JoystickFromInstanceID(instance);
    return device ? find(controllers, device) : NULL;
}

bool controllers_is_plain(controllers_state *controllers, int device_index) {
    const controller *pad = sender(controllers, SDL_JoystickGetDeviceInstanceID(device_index));
    return pad && !pad->layout;
}

bool controllers_are_all_plain(const controllers_state *controllers) {
    bool any = false;
    for (int i = 0; i < CONTROLLER_LIMIT; i++) {
        if (controllers->all[i].layout) {
            return false;
        }
        any |= controllers->all[i].device != NULL;
    }
    return any;
}

/* A laptop's accelerometer passes for a joystick, but has no button. */
static void plug(controllers_state *controllers, int device_index) {
    controller *place = find(controllers, NULL);
    if (!place || sender(controllers, SDL_JoystickGetDeviceInstanceID(device_index))) {
        return;
    }
    place->device = SDL_JoystickOpen(device_index);
    place->layout =
        SDL_IsGameController(device_index) ? SDL_GameControllerOpen(device_index) : NULL;
    if (!place->device || SDL_JoystickNumButtons(place->device) < 1) {
        unplug(place);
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

/* A trigger or a pedal rests at one end of its axis, so that way is no press. */
static int move_plain_axis(controller *pad, int axis, int value) {
    if (axis < PLAIN_AXES_AS_STICK) {
        return move_axis(pad, SDL_CONTROLLER_AXIS_LEFTX + axis, value);
    }
    if (axis >= PLAIN_AXIS_LIMIT) {
        return CONTROL_NONE;
    }
    Sint16 rest = 0;
    SDL_JoystickGetAxisInitialState(pad->device, axis, &rest);
    int minus = CONTROL_FIRST_AXIS + 2 * (axis - PLAIN_AXES_AS_STICK);
    int low = pull_trigger(pad, minus, rest < -TRIGGER_PRESS ? 0 : -value);
    int high = pull_trigger(pad, minus + 1, rest > TRIGGER_PRESS ? 0 : value);
    return MAX(low, high);
}

static int move_hat(controller *pad, int ways) {
    int up = set_control(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, ways & SDL_HAT_UP);
    int down = set_control(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, ways & SDL_HAT_DOWN);
    int left = set_control(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, ways & SDL_HAT_LEFT);
    int right = set_control(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ways & SDL_HAT_RIGHT);
    return MAX(MAX(up, down), MAX(left, right));
}

static int control_of_plain_button(int button) {
    return button < PLAIN_BUTTONS_AS_PAD ? plain_buttons[button]
                                         : CONTROL_FIRST_BUTTON + button - PLAIN_BUTTONS_AS_PAD;
}

/* SDL reports a controller of known layout twice, the second time as a mere joystick. */
static controller *plain_sender(controllers_state *controllers, SDL_JoystickID instance) {
    controller *pad = sender(controllers, instance);
    return pad && !pad->layout ? pad : NULL;
}

static controller *known_sender(controllers_state *controllers, SDL_JoystickID instance) {
    controller *pad = sender(controllers, instance);
    return pad && pad->layout ? pad : NULL;
}

int controllers_handle(controllers_state *controllers, const SDL_Event *event) {
    controller *pad = NULL;
    switch (event->type) {
    case SDL_JOYDEVICEADDED:
        plug(controllers, event->jdevice.which);
        return CONTROL_NONE;
    case SDL_JOYDEVICEREMOVED:
        pad = sender(controllers, event->jdevice.which);
        if (pad) {
            unplug(pad);
        }
        return CONTROL_NONE;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = known_sender(controllers, event->cbutton.which);
        return pad && event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX
                   ? set_control(pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED)
                   : CONTROL_NONE;
    case SDL_CONTROLLERAXISMOTION:
        pad = known_sender(controllers, event->caxis.which);
        return pad ? move_axis(pad, event->caxis.axis, event->caxis.value) : CONTROL_NONE;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        pad = plain_sender(controllers, event->jbutton.which);
        return pad && event->jbutton.button < PLAIN_BUTTON_LIMIT
                   ? set_control(pad, control_of_plain_button(event->jbutton.button),
                                 event->jbutton.state == SDL_PRESSED)
                   : CONTROL_NONE;
    case SDL_JOYAXISMOTION:
        pad = plain_sender(controllers, event->jaxis.which);
        return pad ? move_plain_axis(pad, event->jaxis.axis, event->jaxis.value) : CONTROL_NONE;
    case SDL_JOYHATMOTION:
        pad = plain_sender(controllers, event->jhat.which);
        return pad ? move_hat(pad, event->jhat.value) : CONTROL_NONE;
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

int control_button_number(int control) {
    for (int button = 0; button < PLAIN_BUTTON_LIMIT; button++) {
        if (control_of_plain_button(button) == control) {
            return button + 1;
        }
    }
    return 0;
}

static char *spell(int control) {
    int half = control - CONTROL_FIRST_AXIS;
    if (half >= 0) {
        return g_strdup_printf("axis%d%c", PLAIN_AXES_AS_STICK + half / 2 + 1,
                               half % 2 ? '+' : '-');
    }
    if (control >= CONTROL_FIRST_BUTTON) {
        return g_strdup_printf("button%d", control_button_number(control));
    }
    if (control >= CONTROL_LEFT_TRIGGER) {
        return g_strdup(control == CONTROL_LEFT_TRIGGER ? "lefttrigger" : "righttrigger");
    }
    return g_strdup(SDL_GameControllerGetStringForButton(control));
}

const char *control_name(int control) {
    static char *names[CONTROL_COUNT];
    if (!names[control]) {
        names[control] = spell(control);
    }
    return names[control];
}

int control_from_name(const char *name) {
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (g_ascii_strcasecmp(name, control_name(control)) == 0) {
            return control;
        }
    }
    guint64 number = 0;
    bool is_numbered = g_ascii_strncasecmp(name, "button", strlen("button")) == 0 &&
                       g_ascii_string_to_unsigned(name + strlen("button"), 10, 1,
                                                  PLAIN_BUTTONS_AS_PAD, &number, NULL);
    return is_numbered ? plain_buttons[number - 1] : CONTROL_NONE;
}
