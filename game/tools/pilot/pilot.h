/* The test pilot: it plays by sight, late and roughly, as a person does.
 *
 * It knows where its own ship is now. All else it sees as it was `delay` ticks ago, and expects to
 * go straight on. It foresees no script and no random number, and never runs the game ahead. */
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "engine/core/buttons.h"
#include "game/tools/pilot/sight.h"

#include <glib.h>

typedef struct {
    int delay;          /* ticks, up to PILOT_DELAY_LIMIT */
    int pace;           /* ticks between decisions, on average */
    float blur;         /* the most pixels by which it misplaces a thing, on each axis */
    int fumble;         /* the most ticks by which it holds a key too long or too short */
    float crowding;     /* the chance of overlooking a danger, for each danger that is near */
    float bombing;      /* the chance of bombing when it sees no way out */
    bool plays_lessons; /* as tactics.h describes; otherwise it only dodges and shoots */
} pilot_skill;

#define PILOT_DELAY_LIMIT 31

/* An hour. A run that is not over by then is stuck, as at a boss that cannot be hurt. */
#define PILOT_TICK_LIMIT (60 * 60 * 60)

extern const pilot_skill pilot_fair;   /* is cautious, and measures the difficulty */
extern const pilot_skill pilot_daring; /* no more skilled, but plays the lessons */
extern const pilot_skill pilot_ace;    /* plays them sharply, and records the replays */

typedef struct pilot pilot;

pilot *pilot_new(const pilot_skill *skill, uint32_t seed);
void pilot_free(pilot *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(pilot, pilot_free)

/* Call it once before each tick. Outside a stage it holds nothing. */
button_mask pilot_fly(pilot *self);

#endif
