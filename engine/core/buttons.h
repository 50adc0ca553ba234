/* What the player holds during one tick: the game's only input. */
#ifndef CORE_BUTTONS_H
#define CORE_BUTTONS_H

#include <stdint.h>

typedef uint16_t button_mask;

/* The comments name the MSX's keys. The first of each is in the same place in every country. */
enum {
    BUTTON_UP = 0x0001,
    BUTTON_DOWN = 0x0002,
    BUTTON_LEFT = 0x0004,
    BUTTON_RIGHT = 0x0008,
    BUTTON_FIRE = 0x0010,  /* SPACE, Z, trigger A */
    BUTTON_BOMB = 0x0020,  /* CTRL, M, X, trigger B */
    BUTTON_SLOW = 0x0040,  /* SHIFT */
    BUTTON_PAUSE = 0x0080, /* STOP, P */

    /* For a game to name. */
    BUTTON_OWN_1 = 0x0100, /* F1, L */
    BUTTON_OWN_2 = 0x0200, /* F2, B */
    BUTTON_OWN_3 = 0x0400, /* TAB */

    BUTTON_QUIT = 0x0800, /* ESC, Q */

    /* These say that FIRE or BOMB comes from a joystick, whose two buttons may have to do more. */
    BUTTON_TRIGGER_A = 0x1000,
    BUTTON_TRIGGER_B = 0x2000,

    BUTTON_RETRY = 0x4000, /* F5, R */
    BUTTON_ALL = 0x7FFF
};

typedef struct {
    button_mask held;    /* opposite directions have cancelled */
    button_mask pressed; /* held now and not on the tick before */
} buttons_state;

extern buttons_state buttons;

void buttons_update(button_mask down);

#endif
