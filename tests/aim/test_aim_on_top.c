/* Lead, homing, spreads, rings, the mover and the names. */
#include "tests/aim/domain.h"

#include <math.h>
#include <stdlib.h>

/* How close a shot comes to a target that keeps its course. */
static double closest_approach(int dx, int dy, const aim_mover *target, aim_velocity shot) {
    aim_velocity closing = AIM_VELOCITY(AIM_VX(shot) - target->vx, AIM_VY(shot) - target->vy);
    return aim_measure(dx, dy, closing).miss;
}

static void a_led_shot_meets_a_target_half_as_fast(void **state) {
    (void)state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    const int shots = 20000;
    int led_hits = 0;
    int plain_hits = 0;
    double worst = 0;
    for (int i = 0; i < shots; i++) {
        int dx = g_rand_int_range(dice, -128, 129);
        int dy = g_rand_int_range(dice, -96, 97);
        uint8_t speed = (uint8_t)g_rand_int_range(dice, 2 * AIM_PIXEL, 4 * AIM_PIXEL + 1);
        aim_mover target;
        aim_set_velocity(&target, aim_polar((uint8_t)g_rand_int(dice), speed / 2));
        aim_request request = {(int16_t)dx, (int16_t)dy, AIM_PYTHAGORAS, speed, 0};
        plain_hits += closest_approach(dx, dy, &target, aim_at(&request)) <= AIM_HIT_RADIUS;
        aim_lead(&request, &target);
        double miss = closest_approach(dx, dy, &target, aim_at(&request));
        led_hits += miss <= AIM_HIT_RADIUS;
        worst = MAX(worst, miss);
    }
    assert_true(worst < 10);
    assert_true(led_hits > shots * 95 / 100);
    assert_true(plain_hits < shots * 15 / 100);
}

static void lead_leaves_a_standing_target_alone_and_is_bounded(void **state) {
    (void)state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    for (int i = 0; i < 5000; i++) {
        const aim_request before = wild_request(dice, i);
        aim_request after = before;
        aim_lead(&after, &(aim_mover){0});
        assert_true(after.dx == before.dx && after.dy == before.dy);
        aim_lead(&after, &(aim_mover){.vx = INT16_MAX, .vy = INT16_MIN});
        assert_in_range(after.dx - before.dx, 0, 510);
        assert_in_range(before.dy - after.dy, 0, 510);
    }
}

static void homing_turns_the_short_way_by_at_most_the_limit(void **state) {
    (void)state;
    static const uint8_t limits[] = {0, 1, 5, 127, 128, 255};
    for (int i = 0; i <= UINT16_MAX; i++) {
        uint8_t from = (uint8_t)i;
        uint8_t to = (uint8_t)(i >> 8);
        int wanted = (to - from + 384) % 256 - 128;
        for (size_t n = 0; n < sizeof limits; n++) {
            assert_int_equal(aim_turn(from, to, limits[n]),
                             (uint8_t)(from + CLAMP(wanted, -limits[n], limits[n])));
        }
    }
}

static void a_spread_is_centred_on_the_aim(void **state) {
    (void)state;
    assert_int_equal(aim_spread(10, 0, 1, 8), 10);
    assert_int_equal(aim_spread(2, 0, 3, 8), 250);
    assert_int_equal(aim_spread(2, 1, 3, 8), 2);
    assert_int_equal(aim_spread(2, 2, 3, 8), 10);
    assert_int_equal(aim_spread(64, 0, 2, 8), 60);
    assert_int_equal(aim_spread(64, 1, 2, 8), 68);
}

static void a_ring_is_evenly_spaced(void **state) {
    (void)state;
    for (int count = 1; count <= UINT8_MAX; count++) {
        for (int index = 0; index < count; index++) {
            double error =
                aim_ring(200, (uint8_t)index, (uint8_t)count) - 200 - 256.0 * index / count;
            assert_true(fabs(remainder(error, 256)) <= 0.5);
        }
    }
    assert_int_equal(aim_ring(7, 0, 0), 7);
}

static void a_ring_is_square_for_ratio_and_round_for_radar_in_32_lanes(void **state) {
    (void)state;
    const aim_request ratio = {.method = AIM_RATIO, .speed = 64};
    const aim_request radar = {.method = AIM_RADAR, .speed = 64};
    int ratio_lanes = 0;
    int radar_lanes = 0;
    for (int i = 0; i < 256; i++) {
        aim_velocity square = aim_along((uint8_t)i, &ratio);
        aim_velocity round = aim_along((uint8_t)i, &radar);
        assert_int_equal(MAX(abs(AIM_VX(square)), abs(AIM_VY(square))), 1024);
        assert_true(fabs(hypot(AIM_VX(round), AIM_VY(round)) - 1024) < 1);
        ratio_lanes += square != aim_along((uint8_t)(i + 1), &ratio);
        radar_lanes += round != aim_along((uint8_t)(i + 1), &radar);
    }
    assert_int_equal(ratio_lanes, 32);
    assert_int_equal(radar_lanes, 32);
}

static void the_mover_keeps_fractions_and_wraps(void **state) {
    (void)state;
    aim_mover mover = {.x = 255 * 256, .y = 0};
    aim_set_velocity(&mover, AIM_VELOCITY(128, -64));
    for (int tick = 0; tick < 5; tick++) {
        aim_move(&mover);
    }
    assert_int_equal(mover.x, 256 + 128);
    assert_int_equal(mover.y, 254 * 256 + 192);
}

static void a_methods_name_is_copied_whole(void **state) {
    (void)state;
    char name[AIM_NAME_SIZE];
    for (uint8_t method = 0; method < AIM_METHOD_COUNT; method++) {
        aim_method_name(method, name);
        assert_int_equal(name[AIM_NAME_SIZE - 1], '\0');
        assert_string_equal(name, aim_names[method]);
    }
    aim_method_name(200, name);
    assert_string_equal(name, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_led_shot_meets_a_target_half_as_fast),
        cmocka_unit_test(lead_leaves_a_standing_target_alone_and_is_bounded),
        cmocka_unit_test(homing_turns_the_short_way_by_at_most_the_limit),
        cmocka_unit_test(a_spread_is_centred_on_the_aim),
        cmocka_unit_test(a_ring_is_evenly_spaced),
        cmocka_unit_test(a_ring_is_square_for_ratio_and_round_for_radar_in_32_lanes),
        cmocka_unit_test(the_mover_keeps_fractions_and_wraps),
        cmocka_unit_test(a_methods_name_is_copied_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
