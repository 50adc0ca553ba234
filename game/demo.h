/* The attract mode: a run flown by the buttons of data/demo/attract.twr. */
#ifndef GAME_DEMO_H
#define GAME_DEMO_H

#include "game/game.h"

typedef struct {
    uint8_t ticks; /* 0 ends the demo */
    uint8_t buttons;
} demo_span;

typedef struct {
    game_setup_state setup;
    demo_span spans[];
} demo_flight;

typedef struct {
    uint16_t next_span;
    demo_span span; /* what is left of it */
} demo_state;

extern demo_state demo;

/* The player's choices, which wait while the demo has game_setup. They survive a restart. */
typedef struct {
    game_setup_state setup;
    uint8_t held;
    uint8_t unused;
} choices_state;

extern choices_state choices;

/* For a restart: lends game_setup to the demo, or gives it back if the demo had it. */
void demo_begin(void);
void demo_end(void);

/* This tick's buttons. A real one, or the demo's end, sets game_setup.start to the title. */
button_mask demo_buttons(button_mask down);

#endif
