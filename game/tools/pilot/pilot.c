#include "game/tools/pilot/pilot.h"

#include "game/play/kit.h"
#include "game/rules.h"
#include "game/scene.h"
#include "game/tools/pilot/hunt.h"
#include "game/tools/pilot/tactics.h"

#include <math.h>

enum {
    MEMORY = PILOT_DELAY_LIMIT + 1,
    HORIZON = 30,  /* ticks that it thinks ahead */
    NOTICE = 56,   /* pixels: a danger that will come no nearer is ignored */
    GAZE = 15,     /* pixels: a danger within this of the ship is never overlooked */
    FETCH_Y = 136, /* it waits here for a pick-up */
    BULLET_SIZE = BULLET_REACH + 1,
    FLYER_SIZE = ENEMY_REACH + 3,
    BULLET_ROOM = 8,
    FLYER_ROOM = 20, /* more, because flyers turn */
    WALL_ROOM = 15,
    WALL_STEP = 6,
    CROSSING_TICKS = 8, /* that it wants to spare, to cross a laser's warning line */
    PANIC_TICKS = 10,
    TRICKY_SPEED = 2, /* pixels a tick */

    /* What a move costs, in pixels from where the pilot wants to be. */
    HIT_COST = 1500,
    BRUSH_COST = 160,
    CHANGE_COST = 5
};

#define FAIR_SKILL                                                                                 \
    .delay = 15, .pace = 8, .blur = 3, .fumble = 2, .crowding = 0.02F, .bombing = 0.3F

const pilot_skill pilot_fair = {FAIR_SKILL};
const pilot_skill pilot_daring = {FAIR_SKILL, .plays_lessons = true};
const pilot_skill pilot_ace = {.delay = 2, .pace = 6, .blur = 0.5F, .plays_lessons = true};

typedef struct {
    button_mask keys;
    int ticks;
} move;

struct pilot {
    const pilot_skill *skill;
    GRand *chance;
    sight sights[MEMORY];
    bool looked[MEMORY]; /* it decides `delay` ticks after each look */
    unsigned tick;
    move doing;
    int until_look;
    hunter hunting;
    tactics lessons;
};

/* The screen as the pilot believes it to be now. */
typedef struct {
    point ship;
    wish wanted;
    float height_weight; /* what a pixel too high or low costs; one sideways costs 1 */
    const sight *seen;
    blip dangers[SIGHT_LIMIT];
    int danger_count;
} belief;

pilot *pilot_new(const pilot_skill *skill, uint32_t seed) {
    pilot *self = g_new0(pilot, 1);
    self->skill = skill;
    self->chance = g_rand_new_with_seed(seed);
    return self;
}

void pilot_free(pilot *self) {
    g_rand_free(self->chance);
    g_free(self);
}

static point along(point from, point motion, float ticks) {
    return (point){from.x + motion.x * ticks, from.y + motion.y * ticks};
}

static point minus(point a, point b) {
    return along(a, b, -1);
}

static float dot(point a, point b) {
    return a.x * b.x + a.y * b.y;
}

static float length(point a) {
    return sqrtf(dot(a, a));
}

typedef struct {
    float distance;
    float tick;
} approach;

static approach closest(point offset, point motion, float ticks) {
    float speed_squared = dot(motion, motion);
    float tick = speed_squared > 0 ? CLAMP(-dot(offset, motion) / speed_squared, 0, ticks) : 0;
    return (approach){length(along(offset, motion, tick)), tick};
}

static bool happens(pilot *self, float chance) {
    return g_rand_double(self->chance) < chance;
}

/* From a half to 1. A slow bullet is easy to place and to keep in mind. */
static float trickiness(const blip *thing) {
    return thing->kind == BLIP_BULLET ? CLAMP(length(thing->motion) / TRICKY_SPEED, 0.5F, 1) : 1;
}

static blip reckon(pilot *self, blip thing) {
    float blur = self->skill->blur * trickiness(&thing);
    thing.place = along(thing.place, thing.motion, (float)self->skill->delay);
    thing.warning = (uint8_t)MAX(thing.warning - self->skill->delay, 0);
    thing.place.x += (float)g_rand_double_range(self->chance, -blur, blur);
    thing.place.y += (float)g_rand_double_range(self->chance, -blur, blur);
    return thing;
}

static bool will_come_near(const pilot *self, const blip *thing, point ship) {
    point place = along(thing->place, thing->motion, (float)self->skill->delay);
    return closest(minus(place, ship), thing->motion, HORIZON).distance < NOTICE;
}

/* A laser is too large to overlook. */
static void notice_dangers(pilot *self, belief *now) {
    int crowd = 0;
    for (const blip *thing = now->seen->blips; thing < now->seen->blips + now->seen->count;
         thing++) {
        if (thing->kind != BLIP_GROUND && thing->kind != BLIP_PICKUP &&
            will_come_near(self, thing, now->ship)) {
            now->dangers[now->danger_count++] = reckon(self, *thing);
            crowd += thing->kind != BLIP_BEAM;
        }
    }
    float overlooking = MIN(self->skill->crowding * (float)crowd, 0.25F);
    for (int i = now->danger_count - 1; i >= 0; i--) {
        const blip *danger = &now->dangers[i];
        if (danger->kind != BLIP_BEAM &&
            length(minus(danger->place, now->ship)) * trickiness(danger) > GAZE &&
            happens(self, overlooking)) {
            now->dangers[i] = now->dangers[--now->danger_count];
        }
    }
}

/* To a pick-up, or else as the lessons say, or else to shoot. */
static wish choose_wish(pilot *self, const belief *now) {
    blip targets[ENEMY_SLOTS];
    int count = 0;
    for (const blip *thing = now->seen->blips; thing < now->seen->blips + now->seen->count;
         thing++) {
        if (thing->kind == BLIP_PICKUP) {
            point place = reckon(self, *thing).place;
            return (wish){.goal = {place.x, MAX(place.y, FETCH_Y)}};
        }
        if (blip_is_target(thing)) {
            targets[count++] = reckon(self, *thing);
        }
    }
    point goal = hunt_goal(&self->hunting, targets, count, self->skill->pace);
    return self->skill->plays_lessons ? tactics_wish(&self->lessons, goal) : (wish){.goal = goal};
}

static point motion_of(button_mask keys) {
    point way = {(float)(!!(keys & BUTTON_RIGHT) - !!(keys & BUTTON_LEFT)),
                 (float)(!!(keys & BUTTON_DOWN) - !!(keys & BUTTON_UP))};
    float speed = (keys & BUTTON_SLOW ? kit.ship.slow : kit.ship.fast).straight / 256.0F;
    return keys ? along((point){0, 0}, way, speed / length(way)) : way;
}

static bool is_in_bounds(point place) {
    return place.x >= SHIP_LEFT && place.x <= SHIP_RIGHT + 1 && place.y >= SHIP_TOP &&
           place.y <= SHIP_BOTTOM + 1;
}

/* It rises towards the boss's picture, so that there is a way out from beside it. */
static float wall_cost(const sight *seen, point middle, point end) {
    float cost = sight_has_wall_near(seen, middle, BULLET_SIZE) ? HIT_COST : 0;
    float step = BRUSH_COST / 8.0F;
    for (int room = WALL_ROOM; room > 0 && sight_has_wall_near(seen, end, (float)room);
         room -= WALL_STEP) {
        cost += step;
        step *= 12;
    }
    return cost;
}

typedef struct {
    float cost;
    bool doomed;
} verdict;

/* The ship makes the move, and then stands until the horizon. */
static verdict judge(const belief *now, move option) {
    float ticks = (float)option.ticks;
    point motion = motion_of(option.keys);
    point end = along(now->ship, motion, ticks);
    point astray = minus(end, now->wanted.goal);
    verdict result = {fabsf(astray.x) + fabsf(astray.y) * now->height_weight, false};
    result.cost += option.keys == now->wanted.keys ? 0 : now->wanted.insistence;
    result.cost += is_in_bounds(end) ? 0 : 2 * HIT_COST;
    result.cost += wall_cost(now->seen, along(now->ship, motion, ticks / 2), end);
    for (int i = 0; i < now->danger_count; i++) {
        const blip *danger = &now->dangers[i];
        approach pass =
            closest(minus(danger->place, now->ship), minus(danger->motion, motion), ticks);
        approach later = closest(minus(along(danger->place, danger->motion, ticks), end),
                                 danger->motion, HORIZON - ticks);
        if (later.distance < pass.distance || danger->warning > option.ticks + CROSSING_TICKS) {
            pass = (approach){later.distance, ticks + later.tick};
        }
        bool flyer = danger->kind == BLIP_FLYER;
        float gap = pass.distance - (flyer ? FLYER_SIZE : BULLET_SIZE);
        float brush = MAX(1 - gap / (flyer ? FLYER_ROOM : BULLET_ROOM), 0);
        float urgency = 1 - pass.tick / (HORIZON + PANIC_TICKS);
        result.cost += urgency * (BRUSH_COST * brush * brush + (gap < 0 ? HIT_COST : 0));
        result.doomed |= gap < 0 && pass.tick < PANIC_TICKS;
    }
    return result;
}

/* Returns the bomb's button, or none. */
static button_mask decide(pilot *self, const sight *seen) {
    static const button_mask ways[] = {BUTTON_LEFT,
                                       BUTTON_RIGHT,
                                       BUTTON_UP,
                                       BUTTON_DOWN,
                                       BUTTON_UP | BUTTON_LEFT,
                                       BUTTON_UP | BUTTON_RIGHT,
                                       BUTTON_DOWN | BUTTON_LEFT,
                                       BUTTON_DOWN | BUTTON_RIGHT};
    static const move lengths[] = {{BUTTON_SLOW, 6}, {0, 6}, {0, 12}, {0, 24}};
    const pilot_skill *skill = self->skill;
    belief now; /* too large to clear */
    now.ship = sight_ship();
    now.seen = seen;
    now.danger_count = 0;
    notice_dangers(self, &now);
    now.wanted = choose_wish(self, &now);
    now.height_weight = self->hunting.closes_in ? 2 : 0.5F;

    move best = {0};
    verdict least = judge(&now, best);
    for (size_t way = 0; way < G_N_ELEMENTS(ways); way++) {
        for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
            move option = {ways[way] | lengths[i].keys, lengths[i].ticks};
            if (option.keys == now.wanted.keys && now.wanted.ticks) {
                option.ticks = now.wanted.ticks;
            }
            verdict result = judge(&now, option);
            result.cost += option.keys == self->doing.keys ? 0 : CHANGE_COST;
            if (result.cost < least.cost) {
                least = result;
                best = option;
            }
        }
    }
    best.ticks += g_rand_int_range(self->chance, -skill->fumble, skill->fumble + 1);
    self->doing = best;
    if (best.keys == now.wanted.keys && now.wanted.ticks) {
        self->doing.ticks = now.wanted.ticks;
    }
    return least.doomed && happens(self, skill->bombing) ? BUTTON_BOMB : 0;
}

static void look_now_and_then(pilot *self) {
    const pilot_skill *skill = self->skill;
    if (--self->until_look <= 0) {
        self->until_look =
            skill->pace + g_rand_int_range(self->chance, -skill->fumble, skill->fumble + 1);
        self->looked[self->tick % MEMORY] = true;
        sight_take(&self->sights[self->tick % MEMORY]);
    }
}

button_mask pilot_fly(pilot *self) {
    self->looked[++self->tick % MEMORY] = false;
    if (scene.current != SCENE_STAGE && scene.current != SCENE_BOSS) {
        return 0;
    }
    look_now_and_then(self);
    if (self->skill->plays_lessons) {
        tactics_watch(&self->lessons, self->skill->delay);
    }
    unsigned then = (self->tick - (unsigned)self->skill->delay) % MEMORY;
    button_mask bomb = self->looked[then] ? decide(self, &self->sights[then]) : 0;
    if (self->doing.ticks-- <= 0) {
        self->doing = (move){0};
    }
    bool holds_fire = self->skill->plays_lessons && tactics_holds_fire(&self->lessons);
    return (holds_fire ? 0 : BUTTON_FIRE) | bomb | self->doing.keys;
}
