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
    if (centre && centre->traits.flags) {
        uint8_t y = PIXEL(centre->mover.y);
        script_circle(PIXEL(centre->mover.x), y < ACTOR_ABOVE ? y : 0);
    } else {
        script_stop();
    }
}

void script_orbit(void) {
    if (script.operands.orbit.centre == CENTRE_SHIP) {
        script_circle(sweep.ship_x, sweep.ship_y);
    } else if (script.operands.orbit.centre == CENTRE_PLACE) {
        script_circle(reflect_x(script.operands.orbit.x), reflect_y(script.operands.orbit.y));
    } else if (script.operands.orbit.centre == CENTRE_BOSS) {
        orbit_enemy(&actors[BOSS_BODY_SLOT]);
    } else if (script_pay_for_search(enemies.span)) {
        orbit_enemy(script_find_enemy(script.operands.orbit.kind));
    }
}

static const actor *leader;
static uint8_t own_kind;

static bool is_link(uint8_t slot) {
    leader = &actors[slot];
    return enemies.kinds[slot] == own_kind && leader->traits.flags;
}

/* A chain is the enemies of one kind in the order of their slots, so it closes up round a loss.
 * Until there is one, only the first link has to search. False if the budget ran out. */
static bool find_leader(void) {
    static uint8_t slot;
    slot = ACTORS_APART(actors, script.body);
    own_kind = enemies.kinds[slot];
    if (slot && is_link(slot - 1)) {
        return true;
    }
    if (!script_pay_for_search(slot + enemies.span)) {
        return false;
    }
    while (slot > 1) {
        if (is_link(--slot - 1)) {
            return true;
        }
    }
    leader = script_find_enemy(script.operands.follow.head);
    return true;
}

void script_follow(void) {
    if (!find_leader()) {
        return;
    }
    if (leader && leader != script.body) {
        script_answer(true);
        script_head_for(PIXEL(leader->mover.x), PIXEL(leader->mover.y));
    } else {
        script_answer(false);
    }
}
