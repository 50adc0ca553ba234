#include "tests/field/rig.h"
#include "tests/kernels/twins.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/kernels/field_send.h"
#include "engine/core/field/kernels/field_step.h"
#include "engine/core/field/kernels/volley_step.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"

#include <string.h>

enum {
    CASES = 400,
    LONGEST_STEP = FIELD_QUARTER << 8,
    FEW_TAGS = 3
};

static uint8_t any_below(int limit) {
    return (uint8_t)twins_between(0, limit - 1);
}

/* The sides, the status line, the foot, and where the cells cross a page. */
static aim_mover any_mover(void) {
    return (aim_mover){
        .x = (uint16_t)(NEAR(FIELD_SIDE_BAND, 256 - FIELD_SIDE_BAND, 128) << 8 | NEAR(0)),
        .y = (uint16_t)(NEAR(8, 64, 128, SCREEN_HEIGHT) << 8 | NEAR(0)),
        .vx = (int16_t)twins_between(-LONGEST_STEP, LONGEST_STEP),
        .vy = (int16_t)twins_between(-LONGEST_STEP, LONGEST_STEP)};
}

static void make_pool(field_pool *pool) {
    twins_scramble(pool->parked_slots, sizeof pool->parked_slots);
    pool->count = (uint8_t)(NEAR(0, FIELD_LOOK_LIMIT) % (FIELD_LOOK_LIMIT + 1));
    pool->stepped = pool->parked = 0;
    pool->unswept = NEAR(0);
    for (int slot = 0; slot < FIELD_LOOK_LIMIT; slot++) {
        pool->movers[slot] = any_mover();
        pool->tags[slot] = any_below(FEW_TAGS) | (any_below(2) ? VOLLEY_TAG_FLIP : 0);
        pool->directions[slot] = NEAR(0, AIM_DOWN / 2, AIM_DOWN, AIM_LEFT, AIM_UP);
        pool->speeds[slot] = any_below(FIELD_SPEED_LIMIT + 1) | (any_below(2) ? VOLLEY_SQUARE : 0);
    }
}

/* Every kind of tile, among empty cells. */
static void make_case(void) {
    twins_scramble(&field, sizeof field);
    field.grid = any_below(2) ? FIELD_GRID_TILE : 0;
    for (int cell = 0; cell < FIELD_CELLS; cell++) {
        field_cells[cell] =
            any_below(2) ? 0 : NEAR(FIELD_GRID_TILE, FIELD_BEAM_TILES, FIELD_WARNING_TILES);
    }
    make_pool(&field_pools[0]);
    make_pool(&field_pools[1]);
}

static uint16_t address_of_pool(int look) {
    return (uint16_t)(twins_symbol("field_pools") + (size_t)look * sizeof(field_pool));
}

static void emptying_agrees(void **state) {
    (void)state;
    for (int i = 0; i < CASES / 10; i++) {
        make_case();
        twins_call("field_empty", (z80_registers){0});
        field_empty();
        twins_assert_agree();
    }
}

static void stepping_in_parts_and_sweeping_agree(void **state) {
    (void)state;
    for (int i = 0; i < CASES; i++) {
        make_case();
        int look = any_below(FIELD_LOOKS);
        field_pool *pool = &field_pools[look];
        if (i % 2) {
            pool->count %= 4 * FIELD_SWEEP_LIMIT;
        }
        while (pool->stepped != pool->count) {
            uint8_t count = (uint8_t)twins_between(1, pool->count - pool->stepped);
            z80_registers after =
                twins_call("field_step", (z80_registers){.a = count, .de = address_of_pool(look)});
            assert_int_equal(after.a, field_step(count, pool));
            twins_assert_agree();
        }
        if (!pool->parked) {
            continue;
        }
        uint8_t freed = twins_call("field_sweep", (z80_registers){.hl = address_of_pool(look)}).a;
        assert_int_equal(freed, field_sweep(pool));
        twins_assert_agree();
    }
}

static void the_sky_agrees(void **state) {
    (void)state;
    for (int i = 0; i < CASES; i++) {
        make_case();
        twins_scramble(&sky, sizeof sky);
        int layers = any_below(SKY_LAYER_LIMIT + 1);
        for (sky_layer *layer = sky.layers; layer < sky.layers + layers; layer++) {
            layer->marks = (uint8_t)twins_between(1, SKY_MARK_LIMIT / layers);
            layer->wait = (uint8_t)twins_between(1, 2);
            layer->tiles_end = (uint8_t)(layer->tile + twins_between(1, 2));
        }
        sky.layers[layers].marks = 0;
        twins_call("sky_draw", (z80_registers){0});
        sky_draw();
        twins_assert_agree();
    }
}

/* Sets cover.corner, and returns the size. */
static size_t make_runs(uint8_t runs[TWINS_BUFFER_SIZE]) {
    twins_scramble(runs, TWINS_BUFFER_SIZE);
    cover.corner =
        (uint16_t)(any_below(4) ? twins_between(SCREEN_COLUMNS, FIELD_CELLS - 1) : SCREEN_COLUMNS);
    int room = FIELD_CELLS - cover.corner;
    size_t size = 1;
    for (runs[0] = 0; any_below(8); runs[0]++) {
        int skip = NEAR(0, COVER_SKIP_LIMIT) % (MIN(room, COVER_SKIP_LIMIT) + 1);
        int length = NEAR(0, 1, SCREEN_COLUMNS) % (room - skip + 1);
        runs[size] = (uint8_t)skip;
        runs[size + 1] = (uint8_t)length;
        size += 2 + (size_t)length;
        room -= skip + length;
    }
    return size;
}

static void the_covers_runs_agree(void **state) {
    (void)state;
    static uint8_t runs[TWINS_BUFFER_SIZE];
    for (int i = 0; i < CASES; i++) {
        make_case();
        size_t size = make_runs(runs);
        twins_call("field_overlay", (z80_registers){.hl = twins_lend(runs, size)});
        field_overlay(runs);
        twins_assert_agree();

        twins_call("field_write_holes", (z80_registers){.hl = twins_lend(runs, size)});
        field_write_holes(runs);
        twins_assert_agree_in_picture();

        bool has_holes = i % 8;
        twins_call("field_send_cells",
                   (z80_registers){.hl = has_holes ? twins_lend(runs, size) : 0});
        field_send_cells(has_holes ? runs : NULL);
        twins_assert_agree();
    }
}

static void lasers_agree(void **state) {
    (void)state;
    for (int i = 0; i < CASES; i++) {
        make_case();
        field_stripe.stride = any_below(2) ? 1 : SCREEN_COLUMNS;
        field_stripe.cells = (uint8_t)twins_between(1, SCREEN_ROWS - 1);
        field_stripe.tile = (uint8_t)twins_between(FIELD_BEAM_TILES, FIELD_SKY_TILES - 1);
        int first = twins_between(0, FIELD_CELLS - field_stripe.cells * field_stripe.stride);
        twins_call("field_draw_stripe",
                   (z80_registers){.hl = (uint16_t)(twins_symbol("field_cells") + first)});
        field_draw_stripe(field_cells + first);
        twins_assert_agree();

        field_ray = any_mover();
        bool burns = any_below(2);
        uint8_t steps = twins_call("field_draw_ray", (z80_registers){.a = burns}).a;
        assert_int_equal(steps, field_draw_ray(burns));
        twins_assert_agree();
    }
}

static void touching_and_the_lens_agree(void **state) {
    (void)state;
    for (int i = 0; i < CASES; i++) {
        make_case();
        for (int tries = 0; tries < 4; tries++) {
            field.target_x = (uint8_t)twins_between(4, 251);
            field.target_y = (uint8_t)twins_between(12, 187);
            for (int again = 0; again < 2; again++) {
                field.lens_stale = false;
                uint8_t touch = twins_call("field_touch", (z80_registers){0}).a;
                assert_int_equal(touch, field_touch());
                twins_assert_agree();
            }
            z80_registers place = {.a = field.target_x, .hl = twins_low(field.target_y)};
            assert_int_equal(twins_call("field_deadly_tile", place).a,
                             field_deadly_tile(field.target_x, field.target_y));

            twins_call("field_send_lens", (z80_registers){0});
            field_send_lens();
            twins_assert_agree_in_picture();
        }
    }
}

/* Its pointer is narrower on the Z80, so it is copied by hand. */
static void make_work(void) {
    int look = any_below(FIELD_LOOKS);
    volley_work = (volley_work_state){.pool = &field_pools[look],
                                      .kept_direction = any_below(2) ? UINT8_MAX : 0,
                                      .turn = NEAR(0),
                                      .kept_speed = any_below(2) ? (uint8_t)~VOLLEY_SQUARE : 0,
                                      .gain = NEAR(0, FIELD_SPEED_LIMIT, INT8_MAX),
                                      .late = any_below(VOLLEY_LATE_LIMIT + 1)};
    volley_work.left = (uint16_t)twins_between(0, 1 << twins_between(10, 15));
    const uint8_t bytes[] = {(uint8_t)address_of_pool(look),
                             (uint8_t)(address_of_pool(look) >> 8),
                             (uint8_t)volley_work.left,
                             (uint8_t)(volley_work.left >> 8),
                             volley_work.kept_direction,
                             volley_work.turn,
                             volley_work.kept_speed,
                             volley_work.gain,
                             volley_work.late};
    for (size_t i = 0; i < sizeof bytes; i++) {
        twins_poke((uint16_t)(twins_symbol("volley_work") + i), bytes[i]);
    }
    memcpy(&sky, asset_map(rig_skies[RIG_FLAT]), sizeof sky);
    twins_scramble(&volleys, sizeof volleys);
    volleys.sought = any_below(FEW_TAGS);
    volleys.slot = any_below(volley_work.pool->count + 1);
}

static void firing_agrees(void **state) {
    (void)state;
    for (int i = 0; i < 4 * CASES; i++) {
        make_case();
        make_work();
        volley_order *order = &volleys.children;
        order->volley %= VOLLEY_IDS;
        order->look %= FIELD_LOOKS;
        order->method %= AIM_METHOD_COUNT;
        order->speed %= FIELD_SPEED_LIMIT + 4;
        order->x = NEAR(FIELD_SIDE_BAND, 256 - FIELD_SIDE_BAND);
        uint16_t address = (uint16_t)(twins_symbol("volleys") + offsetof(volleys_state, children));
        uint8_t done = twins_call("volley_fire", (z80_registers){.hl = address}).a;
        assert_int_equal(done, volley_fire(order));
        twins_assert_agree();
    }
}

static void steering_agrees(void **state) {
    (void)state;
    for (int i = 0; i < 2 * CASES; i++) {
        make_case();
        make_work();
        uint8_t found = twins_call("volley_find", (z80_registers){0}).a;
        assert_int_equal(found, volley_find());
        twins_assert_agree();

        uint8_t most = (uint8_t)twins_between(1, FIELD_LOOK_LIMIT / FEW_TAGS / 2);
        uint8_t steered = twins_call("volley_steer", (z80_registers){.a = most}).a;
        assert_int_equal(steered, volley_steer(most));
        twins_assert_agree();
    }
}

static int load(void **state) {
    int failed = twins_load(state);
    if (!failed) {
        twins_set_assets(rig_load());
    }
    return failed;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(emptying_agrees), cmocka_unit_test(stepping_in_parts_and_sweeping_agree),
        cmocka_unit_test(the_sky_agrees),  cmocka_unit_test(the_covers_runs_agree),
        cmocka_unit_test(lasers_agree),    cmocka_unit_test(touching_and_the_lens_agree),
        cmocka_unit_test(firing_agrees),   cmocka_unit_test(steering_agrees),
    };
    return cmocka_run_group_tests(tests, load, NULL);
}
