/* The five lessons as rules: what the ship must do as a bullet leaves, and as it passes. */
#include "game/play/kernels/actors_step.h"
#include "game/play/kit.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/reward.h"

#include <string.h>

/* Pixels. */
enum {
    PAST_THE_SHIP = 4, /* a bullet is judged this far beyond the ship */
    STANDING_SLACK = 3,
    RADAR_WORST_MISS = 40, /* 20, and what it flies while a busy fight puts off its review */
    RATIO_WORST_MISS = 26,
    LEAST_MOVE = 4
};

/* Ticks. */
enum {
    LONGEST_FLIGHT = 240,
    CUT_TICKS = 16,
    MARK_TICKS = 20
};

enum {
    MARK_FRAME = 2,      /* of the explosion: a ring, which hides no bullet */
    MARK_VELOCITY = -256 /* it floats up, so that it is seen even at the foot of the screen */
};

/* The bullet under review, its case, and its distance from the ship on each axis. */
static actor *bullet;
static outwit_case *filed;
static outwit_case its; /* a copy, which SDCC reaches far faster than through a pointer */
static uint8_t apart_x;
static uint8_t apart_y;
static uint8_t apart; /* the greater */

static uint8_t distance(uint8_t a, uint8_t b) {
    return a < b ? b - a : a - b;
}

static void measure(void) {
    apart_x = distance(PIXEL(bullet->mover.x), sweep.ship_x);
    apart_y = distance(PIXEL(bullet->mover.y), sweep.ship_y);
    apart = apart_x > apart_y ? apart_x : apart_y;
}

static bool ship_takes_risks(void) {
    return !(player.safe_ticks | player.wreck_ticks | player.hit_by);
}

static bool ship_is_camping(void) {
    return outwit.still_ticks >= OUTWIT_CAMPING_TICKS || sweep.ship_x < OUTWIT_SIDE_MARGIN ||
           sweep.ship_x > UINT8_MAX - OUTWIT_SIDE_MARGIN;
}

static bool ship_drifts(void) {
    return outwit.ticks_since_sideways <= OUTWIT_DRIFT_PAUSE;
}

uint8_t outwit_lesson_of(uint8_t aiming) {
    static const uint8_t by_method[AIM_METHOD_COUNT] = {
        [AIM_RATIO] = LESSON_STAND_FAR,   [AIM_RATIO_FINE] = LESSON_DRIFT,
        [AIM_PYTHAGORAS] = LESSON_DRIFT,  [AIM_RADAR] = LESSON_STAND_CLOSE,
        [AIM_RADAR_FINE] = LESSON_DRIFT,  [AIM_RADAR_QUARTER] = LESSON_STAND_CLOSE,
        [AIM_RADAR_EXACT] = LESSON_DRIFT, [AIM_LOGTABLE] = LESSON_DRIFT,
        [AIM_ATAN2] = LESSON_DRIFT,       [AIM_RANDOM] = LESSON_NONE};
    uint8_t lesson = by_method[aiming & BULLET_METHOD];
    return lesson && (aiming & BULLET_LED) ? LESSON_FEINT : lesson;
}

static bool lesson_has_begun(void) {
    switch (its.lesson) {
    case LESSON_STAND_FAR:
        return its.range >= OUTWIT_FAR_RANGE;
    case LESSON_STAND_CLOSE:
        return its.range <= OUTWIT_CLOSE_RANGE;
    case LESSON_DRIFT:
        return ship_drifts();
    case LESSON_FEINT:
        return outwit.sideways_ticks >= OUTWIT_FEINT_TICKS;
    default:
        return false;
    }
}

static bool lesson_was_kept(void) {
    static uint8_t moved_x;
    moved_x = distance(sweep.ship_x, its.ship_x);
    if (its.lesson == LESSON_FEINT) {
        return moved_x >= LEAST_MOVE && (sweep.ship_x < its.ship_x) != its.leftwards;
    }
    if (its.lesson == LESSON_DRIFT) { /* one way, and at a pixel a tick or less */
        return outwit.turns == its.turns && ship_drifts() && moved_x >= LEAST_MOVE &&
               moved_x <= its.flight;
    }
    if (moved_x > STANDING_SLACK || distance(sweep.ship_y, its.ship_y) > STANDING_SLACK) {
        return false;
    }
    if (its.lesson == LESSON_STAND_CLOSE) {
        return apart <= RADAR_WORST_MISS;
    }
    /* The ratio step's lines are a quarter of the range apart: this is the gap's middle half. */
    return apart > (uint8_t)(its.range / 16) && apart <= RATIO_WORST_MISS;
}

/* Until the bullet is past the ship's place, along the longer axis. */
static uint8_t flight_ticks(void) {
    int16_t velocity = apart_x > apart_y ? bullet->mover.vx : bullet->mover.vy;
    uint8_t speed = (uint8_t)((uint16_t)(velocity < 0 ? -velocity : velocity) / AIM_PIXEL);
    uint16_t ticks =
        (uint16_t)((its.range + PAST_THE_SHIP) * AIM_PIXEL) / (uint8_t)(speed | !speed);
    return ticks < LONGEST_FLIGHT ? (uint8_t)ticks + 1 : LONGEST_FLIGHT;
}

static void open_case(uint8_t slot) {
    its.lesson = outwit_lesson_of(bullet->traits.strength);
    its.range = apart;
    if (!lesson_has_begun() || ship_is_camping()) {
        return;
    }
    its.ship_x = sweep.ship_x;
    its.ship_y = sweep.ship_y;
    its.turns = outwit.turns;
    its.leftwards = outwit.leftwards;
    its.flight = flight_ticks();
    its.due = 0; /* or else the last case's would become part of the state */
    memcpy(filed, &its, sizeof its);
    outwit_schedule(slot, its.flight);
}

static void close_case(uint8_t slot) {
    memcpy(&its, filed, sizeof its);
    if (ship_takes_risks() && lesson_was_kept()) {
        bullet->traits.pattern = PATTERN(SLOT_EXPLOSION + MARK_FRAME);
        bullet->traits.animation = 0;
        bullet->traits.colour = kit.colours[KIT_SHOT];
        bullet->traits.role = ROLE_HARMLESS;
        bullet->traits.flags = ACTOR_VISIBLE;
        bullet->mover.vx = 0;
        bullet->mover.vy = MARK_VELOCITY;
        outwit_schedule(slot, MARK_TICKS);
        reward_outwit();
    }
}

/* The slot may have gone to another bullet since it was put on the agenda. */
void outwit_review(uint8_t slot) {
    bullet = &actors[slot];
    filed = &outwit.cases[(uint8_t)(slot - FIRST_BULLET)];
    if (filed->due != outwit.clock || !bullet->traits.flags ||
        !(bullet->traits.strength & BULLET_AIMED)) {
        return;
    }
    if (bullet->traits.role != ROLE_BULLET) { /* a mark that has had its time */
        bullet->traits.flags = 0;
        return;
    }
    measure();
    if (bullet->traits.strength & BULLET_WATCHED) {
        close_case(slot);
    } else {
        bullet->traits.strength |= BULLET_WATCHED;
        open_case(slot);
    }
}

/* It can still be shot, for its points, but no longer harms the ship. */
void outwit_judge_overshoot(actor *chaser) {
    if ((chaser->traits.flags & (ACTOR_TOUCHES | ACTOR_VITAL)) != ACTOR_TOUCHES ||
        outwit.still_ticks > CUT_TICKS || !ship_takes_risks()) {
        return;
    }
    bullet = chaser;
    measure();
    if (apart <= OUTWIT_OVERSHOOT_RANGE && !ship_is_camping()) {
        chaser->traits.flags &= (uint8_t)~ACTOR_TOUCHES;
        chaser->traits.colour = kit.colours[KIT_SHOT];
        chaser->traits.second_colour = kit.colours[KIT_SHOT];
        reward_outwit();
    }
}
