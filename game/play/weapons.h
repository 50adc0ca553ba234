/* The ship's three weapons. Holding FIRE fires all that are fitted. */
#ifndef PLAY_WEAPONS_H
#define PLAY_WEAPONS_H

#include "game/play/actors.h"
#include "game/run.h"

/* The shots' slots. */
enum {
    FORWARD_SLOTS = 3,
    MISSILE_SLOTS = 2,
    FIRST_FORWARD = FIRST_SHOT,
    DART_SLOT = FIRST_FORWARD + FORWARD_SLOTS,
    FIRST_MISSILE = DART_SLOT + 1
};

typedef struct {
    uint8_t reload[WEAPON_COUNT];
    uint8_t live;   /* shots */
    uint8_t quarry; /* the enemy slot that aimed shots go for, if it holds a target */
    aim_direction missile_headings[MISSILE_SLOTS];
} weapons_state;

extern weapons_state weapons;

/* Moves the shots. */
void weapons_tick(void);

/* Fires and steers, as far as the budget goes. */
void weapons_fire(void);

#endif
