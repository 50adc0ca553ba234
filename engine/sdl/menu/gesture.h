/* What a key or a controller means in a menu or the viewer. The arrows, Enter, Esc, the d-pad and A
 * and B always work, so no rebinding can lock the player out. */
#ifndef MENU_GESTURE_H
#define MENU_GESTURE_H

#include "engine/sdl/platform/input.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_ACCEPT,
    GESTURE_BACK,
    GESTURE_ERASE,
    GESTURE_MENU /* Esc, or a controller's Back or Guide: these cannot be bound */
} gesture;

/* Start it as zeros. */
typedef struct {
    gesture leaning; /* of the d-pad or stick */
    int ticks;       /* for which it has */
} gesture_reader;

/* For an event that input has just seen. */
gesture gesture_of_event(gesture_reader *reader, const input_state *input, const SDL_Event *event);

/* Once a frame: a d-pad or stick that is held repeats, as a key does. */
gesture gesture_repeat(gesture_reader *reader, int ticks);

#endif
