/* The Z80's answers are the desktop's, and it gives them in time. */
#include "engine/aim/bench/rig.h"
#include "tests/aim/domain.h"

#include <stdlib.h>

#define WILD_CASES 4000
#define PLAIN_STRIDE 97
#define SEED 1997
#define LEAD_BUDGET 3000
#define AIM_AT_BUDGET 2000

typedef struct {
    rig_library library;
    int stride;
} build;

static build tuned = {RIG_TUNED, 1};
static build plain = {RIG_PLAIN_C, PLAIN_STRIDE};

static void expect_direction(rig *z80, aim_request request) {
    EXPECT_AT(rig_direction(z80, request.dx, request.dy) == aim_toward(&request),
              aim_names[request.method], request.dx, request.dy);
}

static void directions_agree(void **state) {
    const build *b = *state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(SEED);
    for (uint8_t method = 0; method < AIM_METHOD_COUNT; method++) {
        if (method == AIM_ATAN2 || method == AIM_RANDOM) {
            continue; /* each has its own test */
        }
        g_auto(rig) z80 = RIG_OPEN(b->library, rig_toward_names[method]);
        EACH_TARGET(b->stride) {
            expect_direction(&z80, (aim_request){(int16_t)dx, (int16_t)dy, method, 0, 0});
        }
        for (int i = 0; i < WILD_CASES; i++) {
            aim_request request = wild_request(dice, i);
            request.method = method;
            expect_direction(&z80, request);
        }
    }
}

static void velocities_of_every_direction_and_speed_agree(void **state) {
    static const uint8_t one_of_each[] = {AIM_RATIO, AIM_RATIO_FINE, AIM_RADAR, AIM_LOGTABLE};
    const build *b = *state;
    for (size_t m = 0; m < sizeof one_of_each; m++) {
        g_auto(rig) z80 = RIG_OPEN(b->library, rig_along_names[one_of_each[m]]);
        for (int i = 0; i <= UINT16_MAX; i += b->stride) {
            aim_request request = {.method = one_of_each[m], .speed = (uint8_t)(i >> 8)};
            EXPECT_AT(rig_along(&z80, (uint8_t)i, request.speed) == aim_along((uint8_t)i, &request),
                      rig_along_names[request.method], (uint8_t)i, request.speed);
        }
    }
}

static void expect_direct(const build *b, const char *name,
                          aim_velocity (*at)(const aim_request *)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(SEED);
    g_auto(rig) z80 = RIG_OPEN(b->library, name);
    EACH_TARGET(b->stride) {
        aim_request request = {(int16_t)dx, (int16_t)dy, 0, AIM_REPORT_SPEED, 0};
        EXPECT_AT(rig_at(&z80, &request) == at(&request), name, dx, dy);
    }
    for (int i = 0; i < WILD_CASES; i++) {
        aim_request request = wild_request(dice, i);
        EXPECT_AT(rig_at(&z80, &request) == at(&request), name, request.dx, request.dy);
    }
}

static void expect_fixed(const build *b, const char *name, uint8_t method) {
    g_auto(rig) z80 = RIG_OPEN(b->library, name);
    EACH_TARGET(b->stride) {
        EXPECT_AT(rig_step(&z80, dx, dy) == aim_sample(method, dx, dy, AIM_FIXED_SPEED), name, dx,
                  dy);
    }
}

static void direct_velocities_agree(void **state) {
    const build *b = *state;
    expect_direct(b, "aim_ratio_fine_at", aim_ratio_fine_at);
    expect_direct(b, "aim_pythagoras_at", aim_pythagoras_at);
    expect_fixed(b, "aim_radar_fixed", AIM_RADAR);
    expect_fixed(b, "aim_logtable_fixed", AIM_LOGTABLE);
    g_auto(rig) z80 = RIG_OPEN(b->library, "aim_ratio_step");
    EACH_TARGET(b->stride) {
        EXPECT_AT(rig_step(&z80, dx, dy) == aim_ratio_step((int16_t)dx, (int16_t)dy), "step", dx,
                  dy);
    }
}

static void lead_agrees(void **state) {
    const build *b = *state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(SEED);
    g_auto(rig) z80 = RIG_OPEN(b->library, "aim_lead");
    uint32_t worst = 0;
    for (int i = 0; i < 3 * WILD_CASES; i++) {
        aim_request expected = wild_request(dice, i);
        aim_request actual = expected;
        aim_request pace = wild_request(dice, g_rand_int_range(dice, 0, 2 * WILD_CASES));
        aim_mover target = {.vx = pace.dx, .vy = pace.dy};
        aim_lead(&expected, &target);
        rig_lead(&z80, &actual, &target);
        assert_int_equal(actual.dx, expected.dx);
        assert_int_equal(actual.dy, expected.dy);
        worst = MAX(worst, z80.cycles);
    }
    assert_in_range(worst, 1, b->library == RIG_TUNED ? LEAD_BUDGET : UINT32_MAX);
}

static void atan2_agrees_within_rounding(void **state) {
    (void)state;
    g_auto(rig) z80 = RIG_OPEN(RIG_TUNED, "aim_atan2");
    static const int16_t sides[] = {-191, -1, 0, 1, 191};
    int differences = 0;
    EACH_TARGET(499) {
        int8_t gap = (int8_t)(rig_direction(&z80, dx, dy) - aim_atan2((int16_t)dx, (int16_t)dy));
        EXPECT_AT(abs(gap) <= 1, "atan2", dx, dy);
        differences += gap != 0;
    }
    assert_in_range(differences, 0, 4);
    for (size_t i = 0; i < G_N_ELEMENTS(sides) * G_N_ELEMENTS(sides); i++) {
        expect_direction(&z80, (aim_request){sides[i % G_N_ELEMENTS(sides)],
                                             sides[i / G_N_ELEMENTS(sides)], AIM_ATAN2, 0, 0});
    }
}

static void any_method_by_number_agrees(void **state) {
    (void)state;
    g_auto(rig) z80 = RIG_OPEN(RIG_TUNED, "aim_at");
    for (uint8_t method = 0; method <= AIM_METHOD_COUNT; method++) {
        uint32_t worst = 0;
        if (method == AIM_ATAN2) {
            continue;
        }
        EACH_TARGET(PLAIN_STRIDE) {
            aim_request request = {(int16_t)dx, (int16_t)dy, method, (uint8_t)i_, (uint8_t)dx};
            EXPECT_AT(rig_at(&z80, &request) == aim_at(&request), "aim_at", dx, dy);
            worst = MAX(worst, z80.cycles);
        }
        assert_in_range(worst, 1, AIM_AT_BUDGET);
    }
}

static void turns_spreads_and_rings_agree(void **state) {
    (void)state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(SEED);
    g_auto(rig) z80 = RIG_OPEN(RIG_TUNED, "aim_turn", "aim_ring", "aim_spread");
    for (int i = 0; i < WILD_CASES; i++) {
        uint32_t roll = g_rand_int(dice);
        uint8_t b[] = {(uint8_t)roll, (uint8_t)(roll >> 8), (uint8_t)(roll >> 16),
                       (uint8_t)(roll >> 24)};
        z80.routine = z80_symbol(z80.z80, "aim_turn");
        assert_int_equal(rig_bytes(&z80, b[0], b[1], b[2]), aim_turn(b[0], b[1], b[2]));
        z80.routine = z80_symbol(z80.z80, "aim_ring");
        assert_int_equal(rig_bytes(&z80, b[0], b[1], b[2]), aim_ring(b[0], b[1], b[2]));
        z80_registers registers = {.a = b[0], .hl = b[1]};
        z80_call_with_stack(z80.z80, z80_symbol(z80.z80, "aim_spread"), &registers, &b[2], 2);
        assert_int_equal(registers.a, aim_spread(b[0], b[1], b[2], b[3]));
    }
}

static void expect_read_inside(void *user, uint16_t address) {
    const z80_machine *z80 = user;
    uint16_t code = (uint16_t)(address - z80_symbol(z80, "s__CODE"));
    uint16_t pages = (uint16_t)(address - z80_symbol(z80, "s__PAGES"));
    bool banked = z80_has_symbol(z80, "aim_radar_exact") && address >= 0xA000 && address < 0xC000;
    assert_true(code < z80_symbol(z80, "l__CODE") || pages < z80_symbol(z80, "l__PAGES") ||
                banked || (address >= z80_sp(z80) - 2 && address < Z80_STACK_TOP));
}

static void far_targets_read_nothing_outside_the_tables(void **state) {
    (void)state;
    g_autoptr(GRand) dice = g_rand_new_with_seed(SEED);
    for (int method = AIM_RADAR; method <= AIM_LOGTABLE; method++) {
        g_auto(rig) z80 = RIG_OPEN(RIG_TUNED, rig_toward_names[method]);
        z80_watch_reads(z80.z80, expect_read_inside, z80.z80);
        for (int i = 0; i < WILD_CASES / 2; i++) {
            aim_request request = wild_request(dice, i);
            rig_direction(&z80, request.dx, request.dy);
        }
    }
}

static void methods_keep_their_cycle_budgets(void **state) {
    (void)state;
    assert_in_range(aim_cost_of(AIM_RADAR)->direction.worst, 1, 200);
    assert_in_range(aim_cost_of(AIM_RATIO)->direction.worst, 1, 400);
    assert_in_range(aim_cost_of(AIM_RATIO)->velocity.worst, 1, 400);
    const aim_cycles exact = aim_cost_of(AIM_RADAR_EXACT)->direction;
    const aim_cycles logtable = aim_cost_of(AIM_LOGTABLE)->direction;
    assert_in_range(exact.mean, 1, logtable.mean);
    assert_in_range(exact.worst, 1, logtable.worst);
}

#define ON(b, test) {#test " (" #b ")", test, NULL, NULL, &(b)}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON(tuned, directions_agree),
        ON(plain, directions_agree),
        ON(tuned, velocities_of_every_direction_and_speed_agree),
        ON(plain, velocities_of_every_direction_and_speed_agree),
        ON(tuned, direct_velocities_agree),
        ON(plain, direct_velocities_agree),
        ON(tuned, lead_agrees),
        ON(plain, lead_agrees),
        cmocka_unit_test(atan2_agrees_within_rounding),
        cmocka_unit_test(any_method_by_number_agrees),
        cmocka_unit_test(turns_spreads_and_rings_agree),
        cmocka_unit_test(far_targets_read_nothing_outside_the_tables),
        cmocka_unit_test(methods_keep_their_cycle_budgets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
