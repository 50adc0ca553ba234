#include "game/tools/pilot/hunt.h"

#include "game/play/boss.h"

#include <glib.h>
#include <math.h>

/* Pixels. */
enum {
    HOME_X = 128,
    HOME_Y = 160,
    LOWEST_GOAL = 180,
    LOWEST_TARGET = 24, /* above the ship */
    FAR_GAP = 56,
    CLOSE_GAP = 36,
    SHOT_SPEED = 8, /* a tick */
    SHOT_REACH = 10,

    /* How much further sideways it would go for a better target. */
    NOT_VITAL_COST = 64,
    COVERED_COST = 96,
    SHIELDED_COST = 400
};

enum {
    PATIENCE_TICKS = 180
};

/* The radar's card has told it to go in close, so there it does not wait to find out. */
static void mind_shields(hunter *self, const blip *targets, int count, int ticks) {
    int vital = 0;
    int shielded = 0;
    for (int i = 0; i < count; i++) {
        vital += targets[i].is_vital;
        shielded += targets[i].is_vital && targets[i].is_shielded;
    }
    self->thwarted_ticks = vital && shielded == vital ? self->thwarted_ticks + ticks : 0;
    int patience = boss.phase.method == AIM_RADAR ? 0 : PATIENCE_TICKS;
    self->closes_in = vital && (self->closes_in || self->thwarted_ticks > patience);
}

static bool is_behind_a_shield(const blip *target, const blip *targets, int count) {
    for (const blip *other = targets; other < targets + count; other++) {
        if (other->is_shielded && other->place.y > target->place.y &&
            fabsf(other->place.x - target->place.x) < SHOT_REACH) {
            return true;
        }
    }
    return false;
}

static bool is_worth_chasing(const blip *target, point ship) {
    return !target->circles_ship &&
           target->place.y < (target->is_vital ? LOWEST_GOAL : ship.y) - LOWEST_TARGET;
}

/* Below it, where the forward gun's shots will meet it. */
static point post_under(const hunter *self, const blip *target, point ship) {
    if (!target->is_vital) {
        return (point){target->place.x, HOME_Y};
    }
    float flight = MAX(ship.y - target->place.y, 0) / SHOT_SPEED;
    float y =
        self->closes_in ? target->place.y + CLOSE_GAP : MAX(target->place.y + FAR_GAP, HOME_Y);
    return (point){target->place.x + target->motion.x * flight, MIN(y, LOWEST_GOAL)};
}

point hunt_goal(hunter *self, const blip *targets, int count, int ticks) {
    mind_shields(self, targets, count, ticks);
    point ship = sight_ship();
    point goal = {HOME_X, HOME_Y};
    float least = INFINITY;
    for (const blip *target = targets; target < targets + count; target++) {
        bool may_open = self->closes_in && target->is_vital;
        float cost = fabsf(target->place.x - ship.x);
        cost += target->is_vital ? 0 : NOT_VITAL_COST;
        cost += is_behind_a_shield(target, targets, count) ? COVERED_COST : 0;
        cost += !target->is_shielded ? 0 : may_open ? COVERED_COST : SHIELDED_COST;
        if (is_worth_chasing(target, ship) && cost < least) {
            least = cost;
            goal = post_under(self, target, ship);
        }
    }
    return goal;
}
