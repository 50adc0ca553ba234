/* The five lessons, as a pilot that knows them would fly. It only makes wishes: dodging overrules
 * them. Like a player, it tells an aimed bullet's method by its look and sees which gun fired it,
 * and it learns of both as late as the pilot sees anything. */
#ifndef PILOT_TACTICS_H
#define PILOT_TACTICS_H

#include "engine/core/buttons.h"
#include "game/tools/pilot/sight.h"

#define TACTICS_MEMORY 32 /* ticks */

typedef struct {
    int lesson; /* LESSON_... */
    int gun;    /* the slot of the enemy that fired it */
    int flight; /* ticks until it passes */
} aimed_bullet;

/* Start it as zeros. */
typedef struct {
    aimed_bullet fired[TACTICS_MEMORY];
    bool was_aimed[BULLET_SLOTS];
    int tick;
    aimed_bullet latest; /* that it has noticed */
    int passes_at;       /* the tick when that one does */
    int turned_at;
    int moved_at;
    point place;
    bool leftwards;
} tactics;

typedef struct {
    point goal;
    button_mask keys; /* the move that it wants, or 0 to stand */
    float insistence; /* what any other move costs, in pixels from the goal */
    int ticks;        /* for which to hold the keys, if that matters */
} wish;

/* Once a tick. It notices what was fired `delay` ticks ago. */
void tactics_watch(tactics *self, int delay);

/* `hunt` is where the pilot would go to shoot. */
wish tactics_wish(tactics *self, point hunt);

/* A missile that is shot down cannot be out-turned. */
bool tactics_holds_fire(const tactics *self);

#endif
