#include "game/tools/pilot/tactics.h"

#include "game/play/boss.h"
#include "game/play/kit.h"
#include "game/play/outwit.h"
#include "game/rules.h"

#include <glib.h>
#include <math.h>

/* Pixels. */
enum {
    FAR_Y = 172,
    CLOSE_GAP = 38,
    LOWEST_CLOSE_GUN = 120,
    ON_THE_SPOT = 3,
    TURNING_MARGIN = OUTWIT_SIDE_MARGIN + 12,
    CUT_RANGE = 30,
    LURE_RANGE = 144
};

/* Ticks. */
enum {
    INTEREST = 70, /* after the last aimed bullet has passed, it goes back to hunting */
    FIDGET = OUTWIT_CAMPING_TICKS - 40,
    FEINT_LEG = 40,
    EDGING_TICKS = 24 /* longer than any pilot's pace, so that the move is unbroken */
};

enum {
    PATIENCE_SECONDS = 12, /* of a boss's phase; then it turns to beating it, for the bonus */
    INSISTENCE = 30 /* in pixels from the goal; a bullet that would brush the ship weighs more */
};

static point place_of(const actor *one) {
    return (point){PIXEL(one->mover.x), PIXEL(one->mover.y)};
}

static float apart(point a, point b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

static int gun_nearest(point place) {
    int nearest = FIRST_ENEMY;
    float least = INFINITY;
    for (int slot = FIRST_ENEMY; slot < FIRST_BULLET; slot++) {
        float distance = apart(place_of(&actors[slot]), place);
        if (actors[slot].traits.flags && distance < least) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

static aimed_bullet describe(const actor *bullet) {
    float speed = hypotf(bullet->mover.vx, bullet->mover.vy) / 256;
    return (aimed_bullet){outwit_lesson_of(bullet->traits.strength), gun_nearest(place_of(bullet)),
                          (int)(apart(place_of(bullet), sight_ship()) / MAX(speed, 0.5F))};
}

static void notice(tactics *self, aimed_bullet bullet, int delay) {
    /* Among mixed fire a feint pays, and a drift flies into the led bullets. */
    if (self->latest.lesson == LESSON_FEINT && bullet.lesson != LESSON_FEINT &&
        self->tick < self->passes_at) {
        return;
    }
    self->latest = bullet;
    self->passes_at = MAX(self->passes_at, self->tick + bullet.flight - delay + 6);
    if (bullet.lesson == LESSON_FEINT && self->tick > self->turned_at + FEINT_LEG) {
        self->leftwards = !self->leftwards;
        self->turned_at = self->tick;
    }
}

void tactics_watch(tactics *self, int delay) {
    aimed_bullet *now = &self->fired[++self->tick % TACTICS_MEMORY];
    *now = (aimed_bullet){0};
    for (int i = 0; i < BULLET_SLOTS; i++) {
        const actor *bullet = &actors[FIRST_BULLET + i];
        bool aimed =
            (bullet->traits.flags & ACTOR_TOUCHES) && (bullet->traits.strength & BULLET_AIMED);
        if (aimed && !self->was_aimed[i]) {
            *now = describe(bullet);
        }
        self->was_aimed[i] = aimed;
    }
    aimed_bullet seen = self->fired[(self->tick + TACTICS_MEMORY - delay) % TACTICS_MEMORY];
    if (seen.lesson) {
        notice(self, seen, delay);
    }
    if (apart(self->place, sight_ship()) > 0) {
        self->place = sight_ship();
        self->moved_at = self->tick;
    }
}

/* Once there it stands, but for a nudge now and then to show that it is awake. */
static wish take_post(const tactics *self, point post, bool pays_here) {
    if (apart(self->place, post) > ON_THE_SPOT && !(pays_here && self->tick < self->passes_at)) {
        return (wish){.goal = post};
    }
    if (self->tick > self->moved_at + FIDGET) {
        return (wish){self->place, BUTTON_UP | BUTTON_SLOW, INSISTENCE, 1};
    }
    return (wish){self->place, 0, INSISTENCE, 0};
}

/* The ratio step's lines go sideways by whole quarters of the way down. */
static wish stand_far(const tactics *self, point gun) {
    float gap = (self->place.y - gun.y) / 4;
    if (gap < OUTWIT_FAR_RANGE / 4.0F) {
        return (wish){.goal = {gun.x, FAR_Y}};
    }
    float lines = (self->place.x - gun.x) / gap;
    point post = {gun.x + (floorf(CLAMP(lines, -2, 1)) + 0.5F) * gap, self->place.y};
    post.x += post.x < TURNING_MARGIN ? gap : post.x > UINT8_MAX - TURNING_MARGIN ? -gap : 0;
    return take_post(self, post, fabsf(lines - floorf(lines) - 0.5F) < 0.25F);
}

/* Beside the middle of the cell, which is where the radar aims. */
static wish stand_close(const tactics *self, point gun) {
    point post = {gun.x + (gun.x < SHIP_START_X ? 6.0F : -6.0F), gun.y + CLOSE_GAP};
    return take_post(self, post, apart(self->place, gun) < OUTWIT_CLOSE_RANGE);
}

static wish edge_along(tactics *self, point hunt) {
    if (self->leftwards ? self->place.x < TURNING_MARGIN
                        : self->place.x > UINT8_MAX - TURNING_MARGIN) {
        self->leftwards = !self->leftwards;
        self->turned_at = self->tick;
    }
    return (wish){{self->place.x + (self->leftwards ? -5.0F : 5.0F), hunt.y},
                  (self->leftwards ? BUTTON_LEFT : BUTTON_RIGHT) | BUTTON_SLOW,
                  INSISTENCE,
                  EDGING_TICKS};
}

static bool is_missile_within(const actor *one, point place, float range) {
    int slot = one->traits.pattern / SPRITE_PATTERN_STEP;
    return (one->traits.flags & ACTOR_TOUCHES) && slot >= SLOT_MISSILE && slot < SLOT_EXPLOSION &&
           apart(place_of(one), place) < range;
}

static bool is_out_of_patience(void) {
    return boss.step == BOSS_FIGHTS && boss.gauge &&
           boss.phase.seconds - boss.seconds_left > PATIENCE_SECONDS;
}

bool tactics_holds_fire(const tactics *self) {
    for (const actor *one = &actors[FIRST_ENEMY]; one < &actors[FIRST_BULLET]; one++) {
        if (is_missile_within(one, self->place, LURE_RANGE)) {
            return !is_out_of_patience();
        }
    }
    return false;
}

/* For one axis of a unit vector, so that the two give the nearest of the eight ways. */
static button_mask key_for(float part, button_mask less, button_mask more) {
    return fabsf(part) < sinf((float)G_PI / 8) ? 0 : part < 0 ? less : more;
}

/* At right angles to its flight, and away from its line if there is room on that side. */
static button_mask keys_across(const actor *missile, point ship) {
    float speed = MAX(hypotf(missile->mover.vx, missile->mover.vy), 1);
    point way = {(float)-missile->mover.vy / speed, (float)missile->mover.vx / speed};
    point from = place_of(missile);
    float side = (ship.x - from.x) * way.x + (ship.y - from.y) * way.y < 0 ? -1 : 1;
    point end = {ship.x + side * way.x * CUT_RANGE, ship.y + side * way.y * CUT_RANGE};
    if (end.x < TURNING_MARGIN || end.x > UINT8_MAX - TURNING_MARGIN || end.y > SHIP_BOTTOM) {
        side = -side;
    }
    return key_for(side * way.x, BUTTON_LEFT, BUTTON_RIGHT) |
           key_for(side * way.y, BUTTON_UP, BUTTON_DOWN);
}

/* Across the path of a missile that is about to arrive; or 0. */
static button_mask cut_across(const tactics *self) {
    for (const actor *one = actors; one < actors + FIRST_BULLET; one++) {
        if (is_missile_within(one, self->place, CUT_RANGE)) {
            return keys_across(one, self->place);
        }
    }
    return 0;
}

wish tactics_wish(tactics *self, point hunt) {
    const actor *shooter = &actors[self->latest.gun];
    point gun = place_of(shooter);
    bool armed = shooter->traits.flags && shooter->traits.role != ROLE_EXPLOSION &&
                 shooter->traits.role != ROLE_PICKUP;
    bool in_flight = self->tick < self->passes_at;
    int lesson = self->tick < self->passes_at + INTEREST ? self->latest.lesson : LESSON_NONE;
    if (is_out_of_patience()) {
        lesson = LESSON_NONE;
    }
    button_mask cut = cut_across(self);
    if (cut) {
        return (wish){self->place, cut, INSISTENCE, 0};
    }
    if (lesson == LESSON_DRIFT || lesson == LESSON_FEINT) {
        return edge_along(self, hunt);
    }
    if (lesson && armed && sight_circles_ship(self->latest.gun)) {
        return take_post(self, hunt, true);
    }
    if (lesson && armed && gun.y < LOWEST_CLOSE_GUN) {
        return lesson == LESSON_STAND_FAR ? stand_far(self, gun) : stand_close(self, gun);
    }
    if (lesson == LESSON_STAND_FAR && in_flight) {
        return take_post(self, self->place, true);
    }
    self->leftwards = self->place.x > SHIP_START_X;
    return (wish){.goal = hunt};
}
