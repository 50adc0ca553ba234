/* The actions that move an enemy. Each sets a velocity, which actors_move then follows. */
#include "game/play/enemies.h"
#include "game/play/script/actions.h"
#include "game/play/script/kernels/script_motion.h"

#include <stddef.h>

enum {
    FLIP_Y = 200 /* twice the y about which up and down are swapped */
};

void script_go(void) {
    script_fly();
}

void script_stop(void) {
    static aim_mover *mover;
    mover = &script.body->mover;
    mover->vx = 0;
    mover->vy = 0;
}

static uint8_t reflect_x(uint8_t x) {
    return script.thread->flags & THREAD_MIRRORED ? (uint8_t)-x : x;
}

static uint8_t reflect_y(uint8_t y) {
    return script.thread->flags & THREAD_FLIPPED ? FLIP_Y - y : y;
}

void script_glide(void) {
    script_head_for(reflect_x(script.operands.glide.x), reflect_y(script.operands.glide.y));
}

static void orbit_enemy(const actor *centre) {
    uint8_t y = PIXEL(centre->mover.y);
    script_circle(PIXEL(centre->mover.x), y < ACTOR_ABOVE ? y : 0);
}

void script_orbit(void) {
    static const actor *centre;
    if (script.operands.orbit.centre == CENTRE_SHIP) {
        script_circle(sweep.ship_x, sweep.ship_y);
    } else if (script.operands.orbit.centre == CENTRE_PLACE) {
        script_circle(reflect_x(script.operands.orbit.x), reflect_y(script.operands.orbit.y));
    } else {
        centre = script.operands.orbit.centre == CENTRE_BOSS
                     ? &actors[BOSS_BODY_SLOT]
                     : script_find_enemy(script.operands.orbit.kind);
        if (centre && centre->traits.flags) {
            orbit_enemy(centre);
        } else {
            script_stop();
        }
    }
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
        script_head_for(PIXEL(leader->mover.x), PIXEL(leader->mover.y));
    }
}
