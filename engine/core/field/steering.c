#include "engine/core/field/steering.h"

#include "engine/core/field/cycles.h"
#include "engine/core/field/kernels/volley_step.h"
#include "engine/core/random.h"

#include <stddef.h>
#include <string.h>

#define PIXEL_OF(position) ((uint8_t)((position) >> 8))

/* A power of two, so that a Z80 need not divide. */
#define NINE_STEERED 8192U
_Static_assert(9 * CYCLES_STEER_BULLET <= NINE_STEERED,
               "nine bullets must be steered in this time");

const uint8_t volley_shapes[AIM_METHOD_COUNT] = {
    [AIM_RATIO] = VOLLEY_SQUARE | VOLLEY_LANES,
    [AIM_RATIO_FINE] = VOLLEY_SQUARE,
    [AIM_RADAR] = VOLLEY_LANES,
    [AIM_RADAR_QUARTER] = VOLLEY_LANES,
    [AIM_RANDOM] = VOLLEY_LANES,
};

volley_work_state volley_work;

static volley_order *order;
static aim_request request;

/* The bullet that was found. */
static aim_mover *bullet;
static aim_direction *heading;
static uint8_t *pace; /* its speed, with VOLLEY_SQUARE */
static uint8_t bullet_x;
static uint8_t bullet_y;

static void flip_tags(void) {
    static uint8_t *flip;
    volleys.sought = order->volley;
    flip = volleys.flips + volleys.sought;
    volleys.sought |= *flip;
    *flip ^= VOLLEY_TAG_FLIP;
}

static void begin_search(void) {
    static uint8_t sets;
    volley_work.pool = order->look ? &field_pools[1] : &field_pools[0];
    if (!volleys.begun) {
        volleys.begun = true;
        volleys.slot = FIELD_LOOK_LIMIT;
        flip_tags();
    }
    if (volleys.slot > volley_work.pool->count) {
        volleys.slot = volley_work.pool->count;
    }
    volley_work.turn = (uint8_t)(order->direction >> 8);
    volley_work.gain = order->speed;
    sets = order->sets;
    volley_work.kept_direction = sets & VOLLEY_SETS_DIRECTION ? 0 : UINT8_MAX;
    volley_work.kept_speed = sets & VOLLEY_SETS_SPEED ? 0 : (uint8_t)~VOLLEY_SQUARE;
}

/* A search may pass every slot that is left, so that much must be in hand. */
static bool may_search(uint16_t then) {
    return volley_work.left >= CYCLES_FOR(volleys.slot, CYCLES_SEARCH_SLOT) + then;
}

static bool find_next(void) {
    static uint8_t from;
    from = volleys.slot;
    bool found = volley_find();
    volley_work.left -= CYCLES_FOR((uint8_t)(from - volleys.slot), CYCLES_SEARCH_SLOT);
    return found;
}

/* These three return whether their order is done. */

static bool steer(void) {
    static uint8_t from;
    static uint8_t most;
    if (!may_search(NINE_STEERED / 8)) {
        return false;
    }
    from = volleys.slot;
    uint16_t rest = volley_work.left - CYCLES_FOR(from, CYCLES_SEARCH_SLOT);
    most = (uint8_t)(rest / (NINE_STEERED / 8));
    most += most / 8;
    most = volley_steer(most);
    volley_work.left -= CYCLES_FOR(most, CYCLES_STEER_BULLET);
    volley_work.left -= CYCLES_FOR((uint8_t)(from - volleys.slot), CYCLES_SEARCH_SLOT);
    return !volleys.slot;
}

static void point_at_bullet(void) {
    static uint8_t *tag;
    tag = volley_work.pool->tags + volleys.slot;
    heading = tag + (offsetof(field_pool, directions) - offsetof(field_pool, tags));
    pace = tag + (offsetof(field_pool, speeds) - offsetof(field_pool, tags));
    bullet = volley_work.pool->movers;
    bullet += volleys.slot;
    bullet_x = PIXEL_OF(bullet->x);
    bullet_y = PIXEL_OF(bullet->y);
}

static void locate_target(void) {
    request.dx = (int16_t)(field.target_x - bullet_x);
    request.dy = (int16_t)(field.target_y - bullet_y);
    if (request.method == AIM_RANDOM) {
        request.random = random_byte();
    }
}

static void aim_bullet(void) {
    static aim_direction direction;
    static uint8_t limit;
    static uint8_t square;
    direction = aim_toward(&request);
    limit = order->count;
    if (limit) {
        direction = aim_turn(*heading, direction, limit);
    }
    *heading = direction;
    square = volley_shapes[request.method] & VOLLEY_SQUARE;
    *pace = (*pace & (uint8_t)~VOLLEY_SQUARE) | square;
}

static bool aim(void) {
    request.method = order->method;
    if (request.method == AIM_ATAN2) {
        request.method = AIM_RADAR_EXACT; /* the same directions, in a frame and not in three */
    }
    while (may_search(CYCLES_AIM_BULLET)) {
        volley_work.left -= CYCLES_AIM_BULLET;
        if (!find_next()) {
            return true;
        }
        point_at_bullet();
        locate_target();
        aim_bullet();
        volley_turn();
    }
    return false;
}

/* Parks the bullet that was found, and makes the order that fires its children. */
static void replace_by_children(void) {
    volley_turn();
    memcpy(&volleys.children, order, sizeof volleys.children);
    volleys.children.direction = (uint16_t)(*heading << 8) | (uint8_t)volleys.children.direction;
    volleys.children.volley = volleys.children.child;
    volleys.children.look = volleys.children.child_look;
    volleys.children.method = AIM_RADAR_FINE;
    volleys.children.speed = *pace;
    if (volleys.children.speed & VOLLEY_SQUARE) {
        volleys.children.method = AIM_RATIO_FINE;
        volleys.children.speed -= VOLLEY_SQUARE;
    }
    volleys.children.x = bullet_x;
    volleys.children.y = bullet_y;
    bullet->x = 0;
    bullet->vx = 0;
}

static bool split(void) {
    volley_work.late = 0;
    while (!volleys.children.count || volley_fire(&volleys.children)) {
        if (!may_search(CYCLES_SPLIT_BULLET)) {
            return false;
        }
        volley_work.left -= CYCLES_SPLIT_BULLET;
        if (!find_next()) {
            return true;
        }
        point_at_bullet();
        if (bullet_x) {
            replace_by_children();
        }
    }
    return false;
}

bool volley_carry_out_steering(volley_order *first) {
    static uint16_t left;
    order = first;
    left = volley_work.left;
    if (left < CYCLES_SEARCH) {
        return false;
    }
    volley_work.left = left - CYCLES_SEARCH;
    begin_search();
    uint8_t kind = order->kind;
    if (kind == VOLLEY_STEER) {
        return steer();
    }
    if (kind == VOLLEY_AIM) {
        return aim();
    }
    return split();
}
