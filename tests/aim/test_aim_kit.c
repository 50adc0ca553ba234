/* Radars of any size, routines at one speed, and other people's methods. */
#include "engine/aim/kit/custom.h"
#include "engine/aim/kit/measure.h"
#include "tests/aim/domain.h"
#include "tests/support/scratch.h"

static void expect_near_twin(uint8_t method) {
    aim_grid grid;
    aim_grid_of_method(method, &grid);
    const aim_cycles twin = aim_cost_of(method)->direction;
    const aim_cycles table = aim_grid_cost_of(&grid)->direction;
    assert_in_range(table.mean * 10, 1, twin.mean * 11);
    assert_in_range(table.worst * 10, 1, twin.worst * 11);
}

static void a_table_is_within_a_tenth_of_the_twin_of_its_size(void **state) {
    (void)state;
    for (int method = AIM_RADAR; method <= AIM_RADAR_EXACT; method++) {
        expect_near_twin((uint8_t)method);
    }
}

/* The benchmark runs only one count of directions for each cell. */
static void a_grids_stored_cost_is_what_running_it_gives(void **state) {
    (void)state;
    static const aim_grid grids[] = {{8, 128, true}, {32, 256, false}};
    for (size_t i = 0; i < G_N_ELEMENTS(grids); i++) {
        g_autoptr(aim_routine) routine = aim_routine_of_grid(&grids[i], AIM_PIXEL);
        aim_cost cost;
        assert_true(aim_routine_cost(routine, &cost, NULL));
        assert_memory_equal(&cost, aim_grid_cost_of(&grids[i]), sizeof cost);
    }
    assert_null(aim_grid_cost_of(&(aim_grid){1, 32, false}));
}

static void a_velocity_at_one_speed_keeps_its_budget(void **state) {
    (void)state;
    assert_in_range(aim_fixed_cost_of(AIM_RADAR)->velocity.worst, 1, 270);
    assert_in_range(aim_fixed_cost_of(AIM_LOGTABLE)->velocity.worst, 1, 290);
}

/* Each digit of the speed is scaled apart, so these sixteen cover them all. */
static void the_table_of_any_one_speed_is_aim_polars(void **state) {
    (void)state;
    for (int speed = 0; speed <= UINT8_MAX; speed += AIM_PIXEL + 1) {
        g_autoptr(aim_routine) routine = aim_routine_at_speed(AIM_RADAR, (uint8_t)speed);
        g_autoptr(assembly) built = assembly_new(routine->code, NULL);
        const uint8_t *low = built->bytes->data + built->bytes->len - 2 * METER_DIRECTIONS;
        for (int direction = 0; direction < METER_DIRECTIONS; direction++) {
            assert_int_equal((int16_t)(low[direction] | low[direction + METER_DIRECTIONS] << 8),
                             AIM_VX(aim_polar((uint8_t)direction, (uint8_t)speed)));
        }
    }
}

static aim_custom *run_bytes(const uint8_t *bytes, size_t size, aim_custom_setup setup,
                             GError **error) {
    const char *path = scratch_path("own.bin");
    assert_true(g_file_set_contents(path, (const char *)bytes, (gssize)size, NULL));
    return aim_custom_run_binary(path, setup, error);
}

static void expect_refusal(const uint8_t *bytes, size_t size, aim_custom_setup setup,
                           const char *words) {
    g_autoptr(GError) error = NULL;
    assert_null(run_bytes(bytes, size, setup, &error));
    assert_contains(error->message, "own.bin: ");
    assert_contains(error->message, words);
}

static void a_binary_gets_the_cycles_of_the_z80s_manual(void **state) {
    (void)state;
    static const uint8_t down[] = {0x3E, 4, 0xC9}; /* ld a,4 (7); ret (10); and the call's 17 */
    g_autofree aim_custom *custom =
        run_bytes(down, sizeof down, (aim_custom_setup){0xC000, CALLING_DIRECTION, 16}, NULL);
    assert_int_equal(custom->cost.direction.worst, 7 + 10 + 17 + 3 /* wait states */);
    assert_int_equal(custom->cost.direction_bytes.code, sizeof down);
    assert_int_equal(aim_table_shooter(custom->velocities, 9, -9), AIM_VELOCITY(0, 1024));
}

static void a_binary_that_misbehaves_is_refused_at_its_first_such_target(void **state) {
    (void)state;
    const aim_custom_setup usual = {0, CALLING_DIRECTION, METER_DIRECTIONS};
    static const uint8_t spins_at_zero[] = {0x7C, 0xB5, 0xC0, 0x18, 0xFE}; /* h|l; ret nz; jr $ */
    static const uint8_t halts[] = {0x76};
    static const uint8_t runs_off_its_end[] = {0x3E, 1};
    static const uint8_t gives_dx[] = {0x7D, 0xC9};
    expect_refusal(spins_at_zero, sizeof spins_at_zero, usual, "target 0,-191 the routine did not");
    expect_refusal(halts, sizeof halts, usual, "target -255,-191 the routine did not return");
    expect_refusal(runs_off_its_end, sizeof runs_off_its_end,
                   (aim_custom_setup){0xEFF0, CALLING_DIRECTION, 32}, "did not return");
    expect_refusal(gives_dx, sizeof gives_dx, (aim_custom_setup){0, CALLING_DIRECTION, 32},
                   "target -224,-191 the routine gave direction 32");
    expect_refusal(halts, 0, usual, "has 0 bytes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_is_within_a_tenth_of_the_twin_of_its_size),
        cmocka_unit_test(a_grids_stored_cost_is_what_running_it_gives),
        cmocka_unit_test(a_velocity_at_one_speed_keeps_its_budget),
        cmocka_unit_test(the_table_of_any_one_speed_is_aim_polars),
        scratch_test(a_binary_gets_the_cycles_of_the_z80s_manual),
        scratch_test(a_binary_that_misbehaves_is_refused_at_its_first_such_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
