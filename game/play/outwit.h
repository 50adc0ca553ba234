/* Outwitting: an aimed bullet that misses because the player used its method's weakness.
 *
 * The bullet is judged twice. As it leaves, the ship must already be doing what the lesson asks;
 * as it passes, the ship must have kept to it. So a dodge, which begins only once a bullet is on
 * its way, earns nothing. Nor does a ship at the side of the screen, or one that has not moved for
 * seconds. An outwitted bullet turns into a harmless ring of the ship's colour. */
#ifndef PLAY_OUTWIT_H
#define PLAY_OUTWIT_H

#include "game/play/actors.h"

enum {
    LESSON_NONE,
    LESSON_STAND_FAR,   /* ratio: stand still, far away, between two of its 32 directions */
    LESSON_STAND_CLOSE, /* the radars with 16-pixel cells: stand still, close to the gun */
    LESSON_OUT_TURN,    /* homing: let it come, then move so that it overshoots */
    LESSON_DRIFT,       /* the accurate methods: edge sideways, ahead of the stream */
    LESSON_FEINT,       /* lead, with any method: move one way as it fires, then turn back */
    LESSON_COUNT
};

/* A sprite bullet's traits.strength: 0, or how it was aimed straight at the ship. */
enum {
    BULLET_METHOD = 0x0F, /* AIM_... */
    BULLET_AIMED = 0x10,
    BULLET_LED = 0x20,    /* as well as aimed */
    BULLET_WATCHED = 0x40 /* this module has opened its case */
};

/* Pixels and ticks. A range is the distance along the longer axis. */
enum {
    OUTWIT_SIDE_MARGIN = 24,
    OUTWIT_CAMPING_TICKS = 180,
    OUTWIT_FAR_RANGE = 72,
    OUTWIT_CLOSE_RANGE = 56,
    OUTWIT_DRIFT_PAUSE = 24, /* the longest rest between two taps of a drift */
    OUTWIT_FEINT_TICKS = 14, /* a shorter move is no feint */
    OUTWIT_OVERSHOOT_RANGE = 36
};

/* How things stood as a bullet left. */
typedef struct {
    uint8_t lesson;
    uint8_t due;    /* on outwit.clock */
    uint8_t flight; /* ticks until it passes the ship */
    uint8_t range;
    uint8_t ship_x;
    uint8_t ship_y;
    uint8_t turns;
    uint8_t leftwards;
} outwit_case;

typedef struct {
    outwit_case cases[BULLET_SLOTS];

    /* For each value of the clock, the slot of the bullet to look at then, or 0. So a tick costs
     * the same however many bullets are in flight. */
    uint8_t agenda[UINT8_MAX + 1];
    uint8_t clock; /* counts ticks, but waits while the budget cannot pay for the agenda */

    /* The ship's flight. The counts of ticks stop at 255. */
    uint8_t still_ticks;
    uint8_t ticks_since_sideways;
    uint8_t sideways_ticks; /* for which it has been moving one way, without a break */
    uint8_t leftwards;      /* its last sideways move was */
    uint8_t turns;          /* counts changes of `leftwards` */
} outwit_state;

extern outwit_state outwit;

/* For a new sprite bullet whose traits say that it was aimed. */
#define outwit_watch(slot) outwit_schedule(slot, 1)

/* For an enemy that homes: `off_course` is the direction to the ship minus its own. */
void outwit_homing(actor *chaser, aim_direction off_course);

/* Follows the ship, and moves the clock on unless a bullet still waits to be looked at. */
void outwit_tick(void);

#define outwit_is_due() (outwit.agenda[outwit.clock])

/* Looks at that bullet, if the budget allows. */
void outwit_review_due(void);

/* For the files of this module. A bullet is left out if the agenda is full round its time. */
void outwit_schedule(uint8_t slot, uint8_t ticks_ahead);
void outwit_review(uint8_t slot);
void outwit_judge_overshoot(actor *chaser);

/* The lesson of a bullet with this traits.strength. */
uint8_t outwit_lesson_of(uint8_t aiming);

#endif
