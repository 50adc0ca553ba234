#include "engine/core/field/kernels/volley_step.h"

#include "engine/core/field/cycles.h"
#include "engine/core/field/load.h"

enum {
    HALF_PIXEL = 0x80
};

/* A mover's velocity is for a whole picture. */
static void set_course(field_pool *pool, uint8_t slot, aim_direction direction, uint8_t speed) {
    uint8_t stride = (uint8_t)((speed & (uint8_t)~VOLLEY_SQUARE) * FIELD_PICTURE_TICKS);
    aim_velocity velocity =
        speed & VOLLEY_SQUARE ? aim_square_fine(direction, stride) : aim_polar(direction, stride);
    pool->directions[slot] = direction;
    pool->speeds[slot] = speed;
    aim_set_velocity(&pool->movers[slot], velocity);
}

/* It stops in the band at either side, or it would come in at the other. */
static void catch_up(aim_mover *bullet) {
    for (uint8_t late = volley_work.late; late; late--) {
        if ((uint8_t)((bullet->x >> 8) + FIELD_SIDE_BAND) >= 2 * FIELD_SIDE_BAND) {
            aim_move(bullet);
        }
    }
}

static void add_bullets(uint8_t count, volley_order *order, field_pool *pool) {
    uint8_t shape = volley_shapes[order->method];
    uint8_t lanes = shape & VOLLEY_LANES;
    uint8_t speed = order->speed < FIELD_SPEED_LIMIT ? order->speed : FIELD_SPEED_LIMIT;
    pool->count += count;
    for (uint8_t slot = pool->count; slot != pool->count - count;) {
        aim_mover *bullet = &pool->movers[--slot];
        aim_direction nearest = (uint8_t)((order->direction >> 8) + (lanes & AIM_LANE / 2));
        pool->tags[slot] = order->volley | volleys.flips[order->volley];
        set_course(pool, slot, nearest & (uint8_t)~lanes, speed | (shape & VOLLEY_SQUARE));
        bullet->x = (uint16_t)((uint16_t)order->x << 8 | HALF_PIXEL);
        bullet->y = (uint16_t)((uint16_t)order->y << 8 | HALF_PIXEL);
        catch_up(bullet);
        order->direction += order->spacing;
        order->x += order->step_x;
        order->y += order->step_y;
    }
}

static uint16_t cycles_a_bullet(const volley_order *order) {
    uint16_t each = CYCLES_FIRE_BULLET;
    if (volley_work.late) {
        each += CYCLES_BE_LATE;
        each += CYCLES_FOR(volley_work.late, CYCLES_CATCH_UP);
    }
    return order->step_x | order->step_y ? each + CYCLES_STEP_ASIDE : each;
}

static void drop_the_rest(volley_order *order) {
    order->count = 0;
    field.refusals++;
}

bool volley_fire(volley_order *order) {
    field_pool *pool = &field_pools[order->look];
    uint16_t each = cycles_a_bullet(order);
    if (volley_work.left < CYCLES_FIRE + each) {
        return false;
    }
    volley_work.left -= CYCLES_FIRE;
    uint16_t load = field.shared_load + CYCLES_FOR(order->count, FIELD_BULLET_LOAD);
    if (load < field.shared_load || !field_make_room(load)) {
        drop_the_rest(order);
    }
    uint8_t count = 0;
    for (; order->count && volley_work.left >= each; order->count--, count++) {
        volley_work.left -= each;
    }
    if (count > FIELD_LOOK_LIMIT - pool->count) {
        count = FIELD_LOOK_LIMIT - pool->count;
        drop_the_rest(order);
    }
    field.shared_load += CYCLES_FOR(count, FIELD_BULLET_LOAD);
    add_bullets(count, order, pool);
    return !order->count;
}

bool volley_find(void) {
    while (volleys.slot) {
        uint8_t *tag = &volley_work.pool->tags[--volleys.slot];
        if (*tag == volleys.sought) {
            *tag ^= VOLLEY_TAG_FLIP;
            return true;
        }
    }
    return false;
}

void volley_turn(void) {
    field_pool *pool = volley_work.pool;
    uint8_t slot = volleys.slot;
    if (pool->movers[slot].x >> 8 == 0) {
        return;
    }
    int16_t speed =
        (int16_t)((pool->speeds[slot] & volley_work.kept_speed) + (int8_t)volley_work.gain);
    if (speed < 0) {
        speed = 0;
    } else if (speed > FIELD_SPEED_LIMIT) {
        speed = FIELD_SPEED_LIMIT;
    }
    set_course(pool, slot,
               (uint8_t)((pool->directions[slot] & volley_work.kept_direction) + volley_work.turn),
               (uint8_t)speed | (pool->speeds[slot] & VOLLEY_SQUARE));
}

uint8_t volley_steer(uint8_t most) {
    uint8_t steered = 0;
    for (; steered != most && volley_find(); steered++) {
        volley_turn();
    }
    return steered;
}
