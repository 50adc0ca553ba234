/* The card's moving diagram: a gun that really aims by the stage's method, and a ship that flies
 * the move that beats it. */
#ifndef SCREENS_DIAGRAM_H
#define SCREENS_DIAGRAM_H

#include "engine/aim/aim.h"
#include "game/screens/card_format.h"

enum {
    DIAGRAM_BULLETS = 4
};

typedef struct {
    aim_mover ship;
    aim_mover bullets[DIAGRAM_BULLETS]; /* y is 0 in a free one */
    aim_direction headings[DIAGRAM_BULLETS];
    uint8_t leg;
    uint8_t leg_ticks; /* left of it */
    uint8_t reload_ticks;
    uint8_t newest; /* the bullet last fired */
    diagram_script script;
    uint8_t unused;
} diagram_state;

extern diagram_state diagram;

/* For the card's enter. */
void diagram_enter(const diagram_script *script);

void diagram_restart(void);

/* Makes the whole sprite list. */
void diagram_tick(void);

#endif
