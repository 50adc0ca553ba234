/* The ship's two weapons. Holding FIRE fires both. Holding SLOW focuses them: the aimed weapon
 * stops choosing enemies, and joins the forward gun's fire. */
#ifndef PLAY_WEAPONS_H
#define PLAY_WEAPONS_H

#include "game/play/actors.h"
#include "game/run.h"

/* The shots' slots. */
enum {
    FORWARD_SLOTS = 3,
    AIMED_SLOTS = SHOT_SLOTS - FORWARD_SLOTS,
    FIRST_FORWARD = FIRST_SHOT,
    FIRST_AIMED = FIRST_FORWARD + FORWARD_SLOTS
};

typedef struct {
    uint8_t forward_wait; /* ticks until it may fire */
    uint8_t aimed_wait;
    uint8_t aimed_in_row; /* shots since the aimed weapon last reloaded */
    uint8_t left_wing;    /* the next aimed shot leaves from there, and not from the right */
    uint8_t live;         /* shots; one that has struck counts until the next tick */
    uint8_t target;       /* the enemy slot that aimed shots go for, if it holds a target */
    uint8_t steered;      /* the aimed slot, from 0, whose missile was steered last */
    aim_direction fan;    /* of the middle pellet */
    aim_direction missile_headings[AIMED_SLOTS];
} weapons_state;

extern weapons_state weapons;

#define weapons_have_target() (actors[weapons.target].traits.flags & ACTOR_TARGET)

/* Fires and steers, as far as the budget goes. */
void weapons_fire(void);

#endif
