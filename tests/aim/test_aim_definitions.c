/* Each method against its definition, written here in floating point, on the whole domain. */
#include "engine/aim/analysis/grid.h"
#include "tests/aim/domain.h"

#include <math.h>
#include <stdlib.h>

#define FOUR_PIXELS 1024.0

static int half_up(double value) {
    return (int)floor(value + 0.5);
}

static int direction_of(double x, double y, int directions) {
    return (half_up(atan2(y, x) * directions / (2 * G_PI)) + directions) % directions;
}

static int cell_of(int pixels, double cell, int last) {
    int index = (int)floor((pixels + cell / 2) / cell);
    return CLAMP(index, -last, last);
}

static int quarter(int dx, int dy, int cell, int columns, int rows, int directions) {
    int a = direction_of(cell_of(abs(dx), cell, columns - 1), cell_of(abs(dy), cell, rows - 1),
                         directions);
    a = dx < 0 ? directions / 2 - a : a;
    return ((dy < 0 ? -a : a) + directions) % directions;
}

static double table_log(int side) {
    return side == 1 ? 1 : floor(32 * log2(side) + 1e-9);
}

static int logtable(int dx, int dy) {
    if (dx == 0 || dy == 0) {
        return direction_of(dx, dy, 256);
    }
    double slope = exp2((table_log(abs(dy)) - table_log(abs(dx))) / 32);
    return direction_of(copysign(1, dx), copysign(slope, dy), 256);
}

/* Of 256. */
static int defined_direction(uint8_t method, int dx, int dy) {
    switch (method) {
    case AIM_RADAR:
        return 8 * direction_of(cell_of(dx, 16, 15), cell_of(dy, 16, 11), 32);
    case AIM_RADAR_QUARTER:
        return 8 * quarter(dx, dy, 16, 16, 12, 32);
    case AIM_RADAR_FINE:
        return quarter(dx, dy, 4, 64, 48, 256);
    case AIM_LOGTABLE:
        return logtable(dx, dy);
    default:
        return direction_of(dx, dy, 256);
    }
}

static aim_velocity round_a_circle(int direction) {
    double angle = direction * G_PI / 128;
    return AIM_VELOCITY(half_up(FOUR_PIXELS * cos(angle)), half_up(FOUR_PIXELS * sin(angle)));
}

static aim_direction toward(uint8_t method, int dx, int dy) {
    return aim_toward(&(aim_request){(int16_t)dx, (int16_t)dy, method, 0, 0});
}

static void table_methods_give_their_defined_direction(void **state) {
    (void)state;
    for (uint8_t method = AIM_RADAR; method <= (uint8_t)AIM_LOGTABLE; method++) {
        EACH_TARGET(1) {
            int direction = defined_direction(method, dx, dy);
            EXPECT_AT(toward(method, dx, dy) == direction, aim_names[method], dx, dy);
            EXPECT_AT(aim_sample(method, dx, dy, 64) == round_a_circle(direction),
                      aim_names[method], dx, dy);
        }
    }
}

static void atan2_is_the_nearest_direction_to_float_precision(void **state) {
    (void)state;
    EACH_TARGET(1) {
        double error = remainder(toward(AIM_ATAN2, dx, dy) - atan2(dy, dx) * 128 / G_PI, 256);
        EXPECT_AT(fabs(error) < 0.5001, "atan2", dx, dy);
    }
}

/* Both axes in units of which the longer has `full`. */
static aim_velocity ratio(int dx, int dy, int full, int unit) {
    if (dx == 0 && dy == 0) {
        return AIM_VELOCITY(full * unit, 0);
    }
    double longer = MAX(abs(dx), abs(dy));
    return AIM_VELOCITY(unit * half_up(dx * full / longer), unit * half_up(dy * full / longer));
}

static void ratio_methods_give_their_defined_step(void **state) {
    (void)state;
    EACH_TARGET(1) {
        uint8_t speed = (uint8_t)i_;
        EXPECT_AT(aim_ratio_step((int16_t)dx, (int16_t)dy) == ratio(dx, dy, 4, 256), "step", dx,
                  dy);
        EXPECT_AT(aim_sample(AIM_RATIO, dx, dy, speed) == ratio(dx, dy, 4, 4 * speed), "ratio", dx,
                  dy);
        EXPECT_AT(aim_sample(AIM_RATIO_FINE, dx, dy, 64) == ratio(dx, dy, 1024, 1), "fine", dx, dy);
        EXPECT_AT(aim_sample(AIM_RATIO_FINE, dx, dy, speed) == ratio(dx, dy, 16 * speed, 1), "fine",
                  dx, dy);
        aim_velocity halves = aim_square_fine(toward(AIM_RATIO_FINE, dx, dy), 64);
        aim_velocity direct = ratio(dx, dy, 1024, 1);
        EXPECT_AT(abs(AIM_VX(halves) - AIM_VX(direct)) + abs(AIM_VY(halves) - AIM_VY(direct)) <= 16,
                  "half of one of 256 directions", dx, dy);
    }
}

static void pythagoras_divides_by_the_rounded_distance(void **state) {
    (void)state;
    assert_int_equal(aim_sample(AIM_PYTHAGORAS, 0, 0, 64), AIM_VELOCITY(1024, 0));
    EACH_TARGET(1) {
        if (dx != 0 || dy != 0) {
            double push = exp2(7 - floor(log2(MAX(abs(dx), abs(dy)))));
            double distance = half_up(hypot(dx, dy) * push) / push;
            aim_velocity v = aim_sample(AIM_PYTHAGORAS, dx, dy, 64);
            EXPECT_AT(fabs(AIM_VX(v) - FOUR_PIXELS * dx / distance) < 1.2, "vx", dx, dy);
            EXPECT_AT(fabs(AIM_VY(v) - FOUR_PIXELS * dy / distance) < 1.2, "vy", dx, dy);
        }
    }
}

static void random_spreads_evenly_over_32_directions(void **state) {
    (void)state;
    int counts[256] = {0};
    for (int byte = 0; byte < 256; byte++) {
        aim_request request = {100, 50, AIM_RANDOM, 64, (uint8_t)byte};
        counts[aim_toward(&request)]++;
        assert_int_equal(aim_at(&request), round_a_circle(aim_toward(&request)));
    }
    for (int direction = 0; direction < 256; direction++) {
        assert_int_equal(counts[direction], direction % 8 == 0 ? 8 : 0);
    }
}

static void worked_examples_hold(void **state) {
    (void)state;
    static const int16_t steps[][4] = {
        {8, 1, 4, 1}, {8, -1, 4, 0}, {8, -3, 4, -1}, {-5, -5, -4, -4}, {30, -100, 1, -4}};
    static const int16_t cells[][3] = {{100, 50, 2}, {-8, 40, 8},   {-9, 40, 10},
                                       {7, -7, 0},   {255, 191, 3}, {-24, -16, 20}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        assert_int_equal(aim_ratio_step(steps[i][0], steps[i][1]),
                         AIM_VELOCITY(steps[i][2] * 256, steps[i][3] * 256));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        assert_int_equal(aim_radar(cells[i][0], cells[i][1]), cells[i][2] * AIM_LANE);
    }
    assert_int_equal(aim_radar_quarter(-8, 40), 10 * AIM_LANE);
    assert_int_equal(aim_radar_quarter(-24, -16), 18 * AIM_LANE);
    int differences = 0;
    EACH_TARGET(1) {
        differences += toward(AIM_RADAR, dx, dy) != toward(AIM_RADAR_QUARTER, dx, dy);
    }
    assert_int_equal(differences, 4343);
}

static void polar_is_within_one_unit_at_every_speed(void **state) {
    (void)state;
    for (int i = 0; i <= UINT16_MAX; i++) {
        double angle = (uint8_t)i * G_PI / 128;
        int speed = i >> 8;
        aim_velocity v = aim_polar((uint8_t)i, (uint8_t)speed);
        assert_true(fabs(AIM_VX(v) - 16 * speed * cos(angle)) <= 1);
        assert_true(fabs(AIM_VY(v) - 16 * speed * sin(angle)) <= 1);
    }
}

/* Under the sanitizers this also shows that no table is overrun. */
static void far_targets_keep_their_rough_direction(void **state) {
    (void)state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        aim_request r = wild_request(dice, i);
        r.speed = 64;
        for (r.method = 0; r.method < AIM_RANDOM && (abs(r.dx) > 255 || abs(r.dy) > 191);
             r.method++) {
            EXPECT_AT(aim_measure(r.dx, r.dy, aim_at(&r)).angle_error < 12, aim_names[r.method],
                      r.dx, r.dy);
        }
    }
}

static void adjustable_grids_match_the_radar_methods(void **state) {
    (void)state;
    for (uint8_t method = AIM_RADAR; method <= (uint8_t)AIM_RADAR_EXACT; method++) {
        aim_grid grid;
        assert_true(aim_grid_of_method(method, &grid));
        EACH_TARGET(7) {
            assert_int_equal(aim_grid_shooter(&grid, dx, dy), aim_sample(method, dx, dy, 64));
        }
    }
    assert_int_equal(aim_grid_bytes(&(aim_grid){16, 32, false}), 713);
    assert_int_equal(aim_grid_bytes(&(aim_grid){4, 256, true}), 64 * 48);
}

/* The figures are from a separate floating-point model, which has no 8.8 rounding. */
static void summaries_match_the_model(void **state) {
    (void)state;
    static const struct {
        uint8_t method;
        double mean_error, worst_error, mean_miss, worst_miss;
    } models[] = {{AIM_RATIO, 2.84, 7.13, 8.40, 31.0},
                  {AIM_RADAR, 3.19, 22.50, 9.23, 38.8},
                  {AIM_RADAR_QUARTER, 3.18, 21.28, 9.22, 38.8},
                  {AIM_RADAR_FINE, 0.52, 4.24, 1.41, 7.0},
                  {AIM_RADAR_EXACT, 0.35, 0.70, 1.05, 3.8}};
    for (size_t i = 0; i < G_N_ELEMENTS(models); i++) {
        aim_summary s = aim_summarise(aim_method_shooter, &models[i].method);
        assert_true(fabs(s.mean_error - models[i].mean_error) < 0.01);
        assert_true(fabs(s.worst_error - models[i].worst_error) < 0.04);
        assert_true(fabs(s.mean_miss - models[i].mean_miss) < 0.01);
        assert_true(fabs(s.worst_miss - models[i].worst_miss) < 0.2);
    }
}

static void a_shot_that_flies_away_misses_by_the_whole_distance(void **state) {
    (void)state;
    aim_shot away = aim_measure(30, 40, AIM_VELOCITY(-256, 0));
    aim_shot past = aim_measure(30, 40, AIM_VELOCITY(512, 0));
    assert_true(fabs(away.miss - 50) < 1e-9);
    assert_true(fabs(past.miss - 40) < 1e-9 && past.speed == 2);
    assert_true(fabs(away.angle_error + past.angle_error - 180) < 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(table_methods_give_their_defined_direction),
        cmocka_unit_test(atan2_is_the_nearest_direction_to_float_precision),
        cmocka_unit_test(ratio_methods_give_their_defined_step),
        cmocka_unit_test(pythagoras_divides_by_the_rounded_distance),
        cmocka_unit_test(random_spreads_evenly_over_32_directions),
        cmocka_unit_test(worked_examples_hold),
        cmocka_unit_test(polar_is_within_one_unit_at_every_speed),
        cmocka_unit_test(far_targets_keep_their_rough_direction),
        cmocka_unit_test(adjustable_grids_match_the_radar_methods),
        cmocka_unit_test(summaries_match_the_model),
        cmocka_unit_test(a_shot_that_flies_away_misses_by_the_whole_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
