#include "engine/core/field/kernels/field_step.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"

#include <string.h>

#define PIXEL_OF(position) ((uint8_t)((position) >> 8))

enum {
    THIRD_CELLS = FIELD_CELLS / SCREEN_THIRDS
};

field_stripe_shape field_stripe;
aim_mover field_ray;

static uint8_t *cell_at(uint8_t x, uint8_t y) {
    return &field_cells[(y >> 3) * SCREEN_COLUMNS + (x >> 3)];
}

/* From 0 to 3: the number of its bit. */
static uint8_t quarter_number(uint8_t x, uint8_t y) {
    return (y & FIELD_QUARTER ? 2 : 0) + (x & FIELD_QUARTER ? 1 : 0);
}

static uint8_t quarter_at(uint8_t x, uint8_t y) {
    return (uint8_t)(1 << quarter_number(x, y));
}

static bool is_on_field(uint8_t x, uint8_t y) {
    return y >= 8 && y < SCREEN_HEIGHT && (uint8_t)(x + FIELD_SIDE_BAND) >= 2 * FIELD_SIDE_BAND;
}

void field_empty(void) {
    memset(field_cells + SCREEN_COLUMNS, 0, FIELD_CELLS - SCREEN_COLUMNS);
    for (uint8_t row = 2; field.grid && row < SCREEN_ROWS; row += 2) {
        for (uint8_t column = 0; column < (uint8_t)SCREEN_COLUMNS; column += 2) {
            field_cells[row * SCREEN_COLUMNS + column] = field.grid;
        }
    }
}

uint8_t field_step(uint8_t count, field_pool *pool) {
    uint8_t parked_before = pool->parked;
    uint8_t look = pool == field_pools ? 0 : FIELD_SECOND_LOOK_TILES;

    /* The grid's tile has the second look's bit, which a bullet of the first look must clear. */
    uint8_t kept = !look && field.grid ? FIELD_QUARTERS : UINT8_MAX;
    for (; count; count--, pool->stepped++) {
        aim_mover *bullet = &pool->movers[pool->stepped];
        aim_move(bullet);
        uint8_t x = PIXEL_OF(bullet->x);
        uint8_t y = PIXEL_OF(bullet->y);
        if (is_on_field(x, y)) {
            uint8_t *cell = cell_at(x, y);
            *cell = (*cell | quarter_at(x, y) | look) & kept;
            continue;
        }
        bullet->x = 0;
        bullet->vx = 0;
        if (pool->parked < FIELD_SWEEP_LIMIT) {
            pool->parked_slots[pool->parked] = pool->stepped;
        }
        pool->parked++;
    }
    return pool->parked - parked_before;
}

uint8_t field_sweep(field_pool *pool) {
    uint8_t freed = pool->parked < FIELD_SWEEP_LIMIT ? pool->parked : FIELD_SWEEP_LIMIT;
    pool->unswept = pool->parked - freed;
    pool->parked = 0;
    for (uint8_t left = freed; left; left--) {
        uint8_t slot = pool->parked_slots[left - 1];
        uint8_t last = --pool->count;
        pool->tags[slot] = pool->tags[last];
        pool->directions[slot] = pool->directions[last];
        pool->speeds[slot] = pool->speeds[last];
        memmove(&pool->movers[slot], &pool->movers[last], sizeof(aim_mover));
    }
    return freed;
}

void sky_draw(void) {
    const uint8_t *place = sky.places;
    for (sky_layer *layer = sky.layers; layer->marks; layer++) {
        if (!--layer->wait) {
            layer->wait = layer->period;
            if (++layer->tile == layer->tiles_end) {
                layer->tile = layer->first_tile;
                layer->drifted += layer->drift;
            }
        }
        for (uint8_t left = layer->marks; left; left--) {
            int cell = (uint8_t)(*place++ + layer->drifted);
            for (; cell < FIELD_CELLS; cell += THIRD_CELLS) {
                if (!field_cells[cell]) {
                    field_cells[cell] = layer->tile;
                }
            }
        }
    }
}

void field_overlay(const uint8_t *runs) {
    uint8_t *cells = field_cells + cover.corner;
    for (uint8_t left = *runs++; left; left--) {
        cells += *runs++;
        uint8_t length = *runs++;
        memcpy(cells, runs, length);
        cells += length;
        runs += length;
    }
}

static void mark(uint8_t *cell, uint8_t tile) {
    if (tile < FIELD_WARNING_TILES) {
        *cell = (*cell & FIELD_QUARTERS) | tile;
    } else if (!(*cell & (uint8_t)~FIELD_GRID_TILE)) {
        *cell = tile;
    }
}

void field_draw_stripe(uint8_t *first_cell) {
    for (uint8_t i = 0; i != field_stripe.cells; i++) {
        mark(first_cell + i * field_stripe.stride, field_stripe.tile);
    }
}

uint8_t field_draw_ray(bool burns) {
    uint16_t x = field_ray.x;
    uint16_t y = field_ray.y;
    uint8_t steps = 0;
    while (steps != FIELD_RAY_STEPS) {
        steps++;
        x += (uint16_t)field_ray.vx;
        y += (uint16_t)field_ray.vy;
        if (!is_on_field(PIXEL_OF(x), PIXEL_OF(y))) {
            break;
        }
        mark(cell_at(PIXEL_OF(x), PIXEL_OF(y)),
             burns ? FIELD_BEAM_TILES | quarter_at(PIXEL_OF(x), PIXEL_OF(y))
                   : LASER_DOT_TILES + quarter_number(PIXEL_OF(x), PIXEL_OF(y)));
    }
    return steps;
}

static uint8_t if_deadly(uint8_t tile) {
    return tile < FIELD_WARNING_TILES && (tile & FIELD_QUARTERS) ? tile : 0;
}

uint8_t field_deadly_tile(uint8_t x, uint8_t y) {
    uint8_t tile = if_deadly(*cell_at(x, y));
    return is_on_field(x, y) && (tile & quarter_at(x, y)) ? tile : 0;
}

uint8_t field_touch(void) {
    const uint8_t *cells = cell_at(field.target_x - FIELD_QUARTER, field.target_y - FIELD_QUARTER);
    field.lens_shown = 0;
    for (uint8_t i = 0; i != LENS_CELLS; i++) {
        uint8_t tile = if_deadly(cells[(i & 1) * SCREEN_COLUMNS + (i >> 1)]);
        if (tile != field.lens[i]) {
            field.lens[i] = tile;
            field.lens_stale = true;
        }
        field.lens_shown |= tile;
    }
    if (!field.lens_shown) {
        return FIELD_NOTHING;
    }
    return field_deadly_tile(field.target_x, field.target_y) ? FIELD_BULLET : FIELD_GRAZE;
}
