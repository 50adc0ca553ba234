/* A two-button joystick, made to do all that the keyboard does in a run.
 *
 *              in a fight                                   elsewhere
 *   A          opens fire for good; held, it slows the ship   FIRE
 *   B          BOMB                                         BOMB
 *   A with B   PAUSE, if they are pressed together */
#ifndef GAME_STICK_H
#define GAME_STICK_H

#include "engine/core/buttons.h"

/* Ticks. */
enum {
    STICK_TOGETHER_TICKS = 3, /* two presses this close are one, so a bomb may wait this long */
    STICK_HOLD_TICKS = 5      /* a shorter press of A, as from an autofire switch, is no hold */
};

typedef struct {
    uint8_t a_ticks; /* for which it has been down; both stop at 255 */
    uint8_t b_ticks;
    uint8_t firing;
    uint8_t spent; /* the triggers mean nothing more until both are up */
} stick_state;

extern stick_state stick;

/* Whether stick_translate has anything to do. */
#define stick_in_use(down)                                                                         \
    (((down) & (BUTTON_TRIGGER_A | BUTTON_TRIGGER_B)) ||                                           \
     (stick.a_ticks | stick.b_ticks | stick.firing))

/* This tick's buttons, with those that the triggers stand for. */
button_mask stick_translate(button_mask down);

#endif
