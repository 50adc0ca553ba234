/* The actions that move an enemy. Each sets a velocity, which actors_move then follows. */
#include "game/play/enemies.h"
#include "game/play/script/actions.h"
#include "game/play/stage.h"

#include <stddef.h>

enum {
    FLIP_Y = 200, /* twice the y about which up and down are swapped */

    /* An orbit keeps within these, so that no part of a boss leaves the screen. */
    ORBIT_LEFT = 12,
    ORBIT_RIGHT = 244,
    ORBIT_TOP = 16,
    ORBIT_BOTTOM = 184,
    ORBIT_LATE_LIMIT = 8 /* ticks; any later, and it is a new orbit */
};

void script_go(void) {
    static aim_velocity velocity;
    velocity = aim_polar(script.thread->heading, script.thread->speed);
    aim_set_velocity(&script.body->mover, velocity);
}

void script_stop(void) {
    aim_set_velocity(&script.body->mover, 0);
}

/* The velocity that covers a gap of so many pixels at the op's pace. */
static int16_t velocity_over(int16_t gap) {
    uint8_t pixels = (uint8_t)(gap < 0 ? -gap : gap);
    if (pixels > script.operands.pace.reach) {
        pixels = script.operands.pace.reach;
    }
    int16_t speed = (int16_t)((uint16_t)pixels << script.operands.pace.shift);
    return gap < 0 ? (int16_t)-speed : speed;
}

/* Counted from ACTOR_ABOVE, so that a y above the screen is less than one on it. */
#define HEIGHT(y) ((uint8_t)((y)-ACTOR_ABOVE))

static void head_for(uint8_t x, uint8_t y) {
    static int16_t vx;
    static int16_t vy;
    vx = velocity_over(x - BODY_X);
    vy = velocity_over(HEIGHT(y) - HEIGHT(BODY_Y));
    script.body->mover.vx = vx;
    script.body->mover.vy = vy;
}

static uint8_t reflect_x(uint8_t x) {
    return script.thread->flags & THREAD_MIRRORED ? (uint8_t)-x : x;
}

static uint8_t reflect_y(uint8_t y) {
    return script.thread->flags & THREAD_FLIPPED ? FLIP_Y - y : y;
}

void script_glide(void) {
    head_for(reflect_x(script.operands.glide.x), reflect_y(script.operands.glide.y));
}

/* The angle goes by the clock, so parts that were kept waiting stay in formation. */
static void advance_angle(void) {
    static script_thread *thread;
    static uint16_t rate;
    static uint16_t angle;
    thread = script.thread;
    rate = (uint16_t)script.operands.orbit.rate;
    if (THREAD_TURNS_BACK(thread->flags)) {
        rate = (uint16_t)-rate;
    }
    angle = (uint16_t)((uint16_t)thread->heading << 8 | thread->heading_fraction);
    angle += (uint16_t)(rate * STEER_TICKS);
    uint8_t late = (uint8_t)(stage.beat - thread->orbit_beat - STEER_TICKS);
    if (late <= ORBIT_LATE_LIMIT && thread->flags & THREAD_ORBITS) {
        for (; late; late--) {
            angle += rate;
        }
    }
    thread->orbit_beat = stage.beat;
    thread->heading = (uint8_t)(angle >> 8);
    thread->heading_fraction = (uint8_t)angle;
    thread->flags = (thread->flags & (uint8_t) ~(THREAD_AIMED | THREAD_LED)) | THREAD_ORBITS;
}

/* Sets the operands' x and y. False if the centre is an enemy that is gone. */
static bool find_centre(void) {
    static const actor *centre;
    switch (script.operands.orbit.centre) {
    case CENTRE_PLACE:
        script.operands.orbit.x = reflect_x(script.operands.orbit.x);
        script.operands.orbit.y = reflect_y(script.operands.orbit.y);
        return true;
    case CENTRE_SHIP:
        script.operands.orbit.x = sweep.ship_x;
        script.operands.orbit.y = sweep.ship_y;
        return true;
    case CENTRE_BOSS:
        centre = &actors[BOSS_BODY_SLOT];
        break;
    default:
        centre = script_find_enemy(script.operands.orbit.kind);
        break;
    }
    if (!centre || !centre->traits.flags) {
        return false;
    }
    script.operands.orbit.x = PIXEL(centre->mover.x);
    uint8_t y = PIXEL(centre->mover.y);
    script.operands.orbit.y = y < ACTOR_ABOVE ? y : 0;
    return true;
}

/* aim_polar, given a radius for a speed, answers in sixteenths of a pixel. */
static int16_t to_pixels(int16_t sixteenths) {
    return (int8_t)((uint16_t)((uint16_t)(sixteenths + AIM_PIXEL / 2) << 4) >> 8);
}

#define KEEP_WITHIN(value, least, most)                                                            \
    ((value) < (least) ? (uint8_t)(least) : (value) > (most) ? (uint8_t)(most) : (uint8_t)(value))

void script_orbit(void) {
    static aim_velocity arm;
    static int16_t x;
    static int16_t y;
    advance_angle();
    if (!find_centre()) {
        script_stop();
        return;
    }
    arm = aim_polar(script.thread->heading, script.operands.orbit.radius_x);
    x = (int16_t)(to_pixels(AIM_VX(arm)) + script.operands.orbit.x);
    if (script.operands.orbit.radius_y != script.operands.orbit.radius_x) {
        arm = aim_polar(script.thread->heading, script.operands.orbit.radius_y);
    }
    y = (int16_t)(to_pixels(AIM_VY(arm)) + script.operands.orbit.y);
    head_for(KEEP_WITHIN(x, ORBIT_LEFT, ORBIT_RIGHT), KEEP_WITHIN(y, ORBIT_TOP, ORBIT_BOTTOM));
}

/* A chain is the enemies of one kind in the order of their slots, so it closes up round a loss. */
static const actor *find_link_ahead(void) {
    static const uint8_t *kind;
    static const actor *link;
    link = script.body;
    kind = &enemies.kinds[ACTORS_APART(actors, link)];
    for (uint8_t own = *kind; link != &actors[FIRST_ENEMY];) {
        link--;
        if (*--kind == own && link->traits.flags) {
            return link;
        }
    }
    return script_find_enemy(script.operands.follow.head);
}

void script_follow(void) {
    static const actor *leader;
    leader = find_link_ahead();
    bool follows = leader && leader != script.body;
    script_answer(follows);
    if (follows) {
        head_for(PIXEL(leader->mover.x), PIXEL(leader->mover.y));
    }
}
