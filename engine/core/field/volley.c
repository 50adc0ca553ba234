/* Carrying out the queue of orders, as far as the spare cycles go. */
#include "engine/core/field/volley.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/cycles.h"
#include "engine/core/field/kernels/volley_step.h"
#include "engine/core/field/setup.h"
#include "engine/core/random.h"

#include <string.h>

#define PIXEL_OF(position) ((uint8_t)((position) >> 8))

const uint8_t volley_shapes[AIM_METHOD_COUNT] = {
    [AIM_RATIO] = VOLLEY_SQUARE | VOLLEY_LANES,
    [AIM_RATIO_FINE] = VOLLEY_SQUARE,
    [AIM_RADAR] = VOLLEY_LANES,
    [AIM_RADAR_QUARTER] = VOLLEY_LANES,
    [AIM_RANDOM] = VOLLEY_LANES,
};

volley_work_state volley_work;

static volley_order *order;
static uint16_t left;

static bool pay(uint16_t cycles) {
    if (left < cycles) {
        return false;
    }
    left -= cycles;
    return true;
}

/* All of these return whether their order is done. */

static bool fire(volley_order *bullets, uint8_t late) {
    static uint16_t each;
    static uint8_t wanted;
    static volley_order *firing;
    firing = bullets;
    volley_work.late = late < VOLLEY_LATE_LIMIT ? late : VOLLEY_LATE_LIMIT;
    each = CYCLES_FIRE_BULLET + CYCLES_FOR(volley_work.late, CYCLES_CATCH_UP);
    wanted = firing->count;
    if (left < CYCLES_FIRE + each) {
        return false;
    }
    if (field.room < CYCLES_FOR(wanted, FIELD_BULLET_LOAD)) {
        left -= CYCLES_FIRE;
        firing->count = 0;
        return true;
    }
    uint16_t rest = left - CYCLES_FIRE;
    uint8_t paid = 0;
    for (; paid != wanted && rest >= each; paid++) {
        rest -= each;
    }
    left = rest;
    uint16_t load = CYCLES_FOR(paid, FIELD_BULLET_LOAD);
    field.room -= load;
    field.load += load;
    volley_fire(paid, firing);
    return !firing->count;
}

static void begin_search(void) {
    volley_work.pool = order->look ? &field_pools[1] : &field_pools[0];
    if (!volleys.begun) {
        volleys.begun = true;
        volleys.sought = order->volley | volleys.flips[order->volley];
        volleys.flips[order->volley] ^= VOLLEY_TAG_FLIP;
        volleys.slot = FIELD_LOOK_LIMIT;
    }
    if (volleys.slot > volley_work.pool->count) {
        volleys.slot = volley_work.pool->count;
    }
    volley_work.turn = (uint8_t)(order->direction >> 8);
    volley_work.gain = order->speed;
    volley_work.kept_direction = order->sets & VOLLEY_SETS_DIRECTION ? 0 : UINT8_MAX;
    volley_work.kept_speed = order->sets & VOLLEY_SETS_SPEED ? 0 : (uint8_t)~VOLLEY_SQUARE;
}

/* A search may pass every slot that is left, so that much must be in hand. */
static bool may_search(uint16_t then) {
    return left >= CYCLES_FOR(volleys.slot, CYCLES_SEARCH_SLOT) + then;
}

static bool find_next(void) {
    static uint8_t from;
    from = volleys.slot;
    bool found = volley_find();
    left -= CYCLES_FOR((uint8_t)(from - volleys.slot), CYCLES_SEARCH_SLOT);
    return found;
}

static bool steer(void) {
    static uint8_t from;
    static uint8_t most;
    static bool stops;
    if (!may_search(CYCLES_STEER_BULLET)) {
        return false;
    }
    from = volleys.slot;
    stops = !(volley_work.kept_speed | volley_work.gain);
    uint16_t rest = left - CYCLES_FOR(from, CYCLES_SEARCH_SLOT);
    most = (uint8_t)(stops ? rest / CYCLES_STOP_BULLET : rest / CYCLES_STEER_BULLET);
    uint8_t steered = volley_steer(most);
    if (stops) {
        left -= CYCLES_FOR(steered, CYCLES_STOP_BULLET);
    } else {
        left -= CYCLES_FOR(steered, CYCLES_STEER_BULLET);
    }
    left -= CYCLES_FOR((uint8_t)(from - volleys.slot), CYCLES_SEARCH_SLOT);
    return !volleys.slot;
}

static bool aim(void) {
    static aim_request request;
    static const aim_mover *bullet;
    request.method = order->method == AIM_ATAN2 ? AIM_RADAR_EXACT : order->method;
    while (may_search(CYCLES_AIM_BULLET)) {
        left -= CYCLES_AIM_BULLET;
        if (!find_next()) {
            return true;
        }
        bullet = &volley_work.pool->movers[volleys.slot];
        request.dx = (int16_t)(field.target_x - PIXEL_OF(bullet->x));
        request.dy = (int16_t)(field.target_y - PIXEL_OF(bullet->y));
        if (request.method == AIM_RANDOM) {
            request.random = random_byte();
        }
        aim_direction direction = aim_toward(&request);
        aim_direction *heading = &volley_work.pool->directions[volleys.slot];
        *heading = order->count ? aim_turn(*heading, direction, order->count) : direction;
        uint8_t *speed = &volley_work.pool->speeds[volleys.slot];
        *speed =
            (*speed & (uint8_t)~VOLLEY_SQUARE) | (volley_shapes[request.method] & VOLLEY_SQUARE);
        volley_turn();
    }
    return false;
}

/* Parks the bullet that was found, and makes the order that fires its children. */
static void replace_by_children(void) {
    static aim_mover *parent;
    static uint8_t speed;
    parent = &volley_work.pool->movers[volleys.slot];
    if (!PIXEL_OF(parent->x)) {
        return;
    }
    volley_turn();
    speed = volley_work.pool->speeds[volleys.slot];
    memcpy(&volleys.children, order, sizeof volleys.children);
    volleys.children.direction =
        (uint16_t)((uint16_t)volley_work.pool->directions[volleys.slot] << 8) |
        (uint8_t)volleys.children.direction;
    volleys.children.volley = volleys.children.child;
    volleys.children.look = volleys.children.child_look;
    volleys.children.method = speed & VOLLEY_SQUARE ? AIM_RATIO_FINE : AIM_RADAR_FINE;
    volleys.children.speed = speed & (uint8_t)~VOLLEY_SQUARE;
    volleys.children.x = PIXEL_OF(parent->x);
    volleys.children.y = PIXEL_OF(parent->y);
    parent->x = 0;
    parent->vx = 0;
}

static bool split(void) {
    while (!volleys.children.count || fire(&volleys.children, 0)) {
        if (!may_search(CYCLES_SPLIT_BULLET)) {
            return false;
        }
        left -= CYCLES_SPLIT_BULLET;
        if (!find_next()) {
            return true;
        }
        replace_by_children();
    }
    return false;
}

static bool carry_out(void) {
    uint8_t kind = order->kind;
    if (kind == VOLLEY_FIRE) {
        return fire(order, field.pictures - order->picture);
    }
    if (!pay(CYCLES_SEARCH)) {
        return false;
    }
    begin_search();
    if (kind == VOLLEY_STEER) {
        return steer();
    }
    return kind == VOLLEY_AIM ? aim() : split();
}

uint16_t field_work(uint16_t spare) {
    static uint16_t given;
    if (spare < FIELD_LEAST_WORK || (field.step != FIELD_LOADS && field.step != FIELD_READY)) {
        return CYCLES_WORK;
    }
    given = spare;
    left = spare - CYCLES_WORK;
    if (field.next_tile != field.tiles_end || cover_has_work()) {
        left = field_load_tiles(left - CYCLES_LOADING);
        if (field.next_tile == field.tiles_end) {
            left = cover_work(left);
        }
    }
    while (volleys.queued && field_is_ready() && pay(CYCLES_ORDER)) {
        order = &volleys.queue[volleys.first];
        if (!carry_out()) {
            break;
        }
        volleys.begun = false;
        volleys.first = (uint8_t)(volleys.first + 1) % (uint8_t)VOLLEY_QUEUE;
        volleys.queued--;
    }
    return given - left;
}
