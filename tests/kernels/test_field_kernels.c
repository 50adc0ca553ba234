#include "tests/kernels/twins.h"

#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/field_step.h"
#include "game/rules.h"

#include <string.h>

enum {
    CASES = 1500,
    FASTEST = 0x7FF,
    LATEST = 12,
    MOST_RUNS = 12
};

static int16_t any_speed(void) {
    return (int16_t)(twins_between(0, 2) ? twins_between(-FASTEST, FASTEST) : 0);
}

/* The sides, the status line, the foot, and where the cells cross a page. */
static void make_case(void) {
    twins_scramble(&field, sizeof field);
    twins_scramble(field_cells, sizeof field_cells);
    field.count = NEAR(0, FIELD_LIMIT) % (FIELD_LIMIT + 1);
    field.reserves = (uint8_t)(twins_between(0, 1) * twins_between(1, FIELD_RESERVE));
    field.hole_count = (uint8_t)twins_between(0, FIELD_SPARE_ROWS);
    field.holes_row = (uint8_t)twins_between(1, SCREEN_ROWS - 1 - field.hole_count);
    field.holes_column = (uint8_t)twins_between(0, SCREEN_COLUMNS - 1);
    for (field_hole *hole = field.holes; hole < field.holes + field.hole_count; hole++) {
        int room = SCREEN_COLUMNS - field.holes_column;
        hole->start = (uint8_t)twins_between(0, room);
        hole->length = (uint8_t)twins_between(0, room - hole->start);
    }
    field.grid = twins_between(0, 1) ? FIELD_GRID_TILE : 0;
    for (int cell = 0; cell < LENS_CELLS; cell++) {
        field.lens[cell] &= FIELD_QUARTERS;
    }
    for (aim_mover *bullet = field.bullets; bullet < field.bullets + field.count; bullet++) {
        bullet->x = (uint16_t)(NEAR(ACTOR_SIDE_BAND, 256 - ACTOR_SIDE_BAND, 128) << 8 | NEAR(0));
        bullet->y = (uint16_t)(NEAR(8, 64, 128, SCREEN_HEIGHT) << 8 | NEAR(0));
        bullet->vx = any_speed();
        bullet->vy = any_speed();
    }
    memset(&field.bullets[field.count], 0, sizeof *field.bullets);
}

static void step_both(void) {
    uint8_t leavers = twins_call("field_step", (z80_registers){0}).a;
    assert_int_equal(leavers, field_step());
    twins_assert_agree();
}

static void field_step_agrees(void **state) {
    (void)state;
    for (int i = 0; i < CASES; i++) {
        make_case();
        step_both();
    }
}

static void field_step_agrees_when_all_stay_and_when_all_leave(void **state) {
    (void)state;
    make_case();
    field_clear();
    field.reserves = 0;
    for (int i = 0; i < FIELD_LIMIT; i++) {
        muzzle = (muzzle_place){.x = (uint8_t)(SCREEN_COLUMNS + i), .y = SCREEN_HEIGHT - 2};
        field_add(AIM_VELOCITY(0, 0x100));
    }
    step_both();
    assert_int_equal(field.count, FIELD_LIMIT);
    step_both();
    assert_int_equal(field.count, 0);
}

static void field_add_agrees_and_a_full_field_drops_the_bullet(void **state) {
    (void)state;
    for (int i = 0; i < CASES; i++) {
        make_case();
        muzzle = (muzzle_place){NEAR(0), NEAR(0), (uint8_t)twins_between(0, i % 2 ? LATEST : 1)};
        const field_state before = field;
        int16_t vx = any_speed();
        int16_t vy = any_speed();
        twins_call("field_add", (z80_registers){.hl = (uint16_t)vy, .de = (uint16_t)vx});
        field_add(AIM_VELOCITY(vx, vy));
        twins_assert_agree();
        if (before.count == FIELD_LIMIT) {
            assert_memory_equal(&field, &before, sizeof field);
        }
    }
}

/* Returns its size. It covers at most `room` cells. */
static size_t make_shape(uint8_t *shape, int room) {
    size_t size = 0;
    for (int runs = twins_between(0, MOST_RUNS); runs; runs--) {
        uint8_t length = (uint8_t)twins_between(1, SCREEN_COLUMNS);
        uint8_t gap = twins_between(0, 3) ? (uint8_t)twins_between(0, SCREEN_COLUMNS) : NEAR(0);
        room -= length + gap;
        if (room >= 0) {
            shape[size++] = length;
            shape[size++] = gap;
            twins_scramble(shape + size, length);
            size += length;
        }
    }
    shape[size++] = 0;
    return size;
}

static void field_overlay_agrees(void **state) {
    (void)state;
    uint8_t shape[TWINS_BUFFER_SIZE];
    for (int i = 0; i < CASES; i++) {
        int cell = twins_between(0, FIELD_CELLS - 1);
        size_t size = make_shape(shape, FIELD_CELLS - cell);
        twins_call("field_overlay",
                   (z80_registers){.hl = twins_lend(shape, size),
                                   .de = (uint16_t)(twins_symbol("field_cells") + cell)});
        field_overlay(shape, field_cells + cell);
        twins_assert_agree();
    }
}

static void field_touch_agrees(void **state) {
    (void)state;
    static const uint8_t tiles[] = {0, 0, 0, 0, FIELD_GRID_TILE, FIELD_TILES - 1, FIELD_TILES};
    int touches[FIELD_BOSS + 1] = {0};
    for (int i = 0; i < CASES; i++) {
        make_case();
        for (int cell = 0; cell < FIELD_CELLS; cell++) {
            int pick = twins_between(0, sizeof tiles + 1);
            field_cells[cell] = pick < (int)sizeof tiles ? tiles[pick] : field_cells[cell] % 40;
        }
        int x = NEAR(SHIP_LEFT, SHIP_RIGHT);
        int y = NEAR(SHIP_TOP, 64, 128, SHIP_BOTTOM);
        sweep.ship_x = (uint8_t)CLAMP(x, SHIP_LEFT, SHIP_RIGHT);
        sweep.ship_y = (uint8_t)CLAMP(y, SHIP_TOP, SHIP_BOTTOM);
        uint8_t touch = twins_call("field_touch", (z80_registers){0}).a;
        assert_int_equal(touch, field_touch());
        twins_assert_agree();
        touches[touch]++;
    }
    for (int touch = 0; touch <= FIELD_BOSS; touch++) {
        assert_true(touches[touch] > 0);
    }
}

static void the_cells_and_the_lens_are_sent_alike(void **state) {
    (void)state;
    for (int i = 0; i < CASES / 10; i++) {
        make_case();
        twins_call("field_send_cells", (z80_registers){0});
        field_send_cells();
        twins_assert_agree();
        twins_call("field_send_lens", (z80_registers){0});
        field_send_lens();
        twins_assert_agree();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(field_step_agrees),
        cmocka_unit_test(field_step_agrees_when_all_stay_and_when_all_leave),
        cmocka_unit_test(field_add_agrees_and_a_full_field_drops_the_bullet),
        cmocka_unit_test(field_overlay_agrees),
        cmocka_unit_test(field_touch_agrees),
        cmocka_unit_test(the_cells_and_the_lens_are_sent_alike),
    };
    return cmocka_run_group_tests(tests, twins_load, NULL);
}
