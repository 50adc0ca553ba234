/* Each lesson pays when it is used, and not when the same bullet misses for another reason. Then
 * the multiplier that it builds. */
#include "engine/core/video.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/rules.h"
#include "game/run.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <string.h>

enum {
    GUN_Y = 40,
    FIRST_SHOT_TICK = 30,
    FAR_Y = GUN_Y + 128, /* the ratio step's lines are 32 pixels apart here */
    FLIGHT = 110,
    SLOW_RIGHT = BUTTON_RIGHT | BUTTON_SLOW,
    SLOW_LEFT = BUTTON_LEFT | BUTTON_SLOW
};

/* A gun at x, GUN_Y, whose bullets fly 1.5 pixels a tick. */
static void begin_gun(int x, const char *method, const char *script) {
    g_autofree char *waves = g_strdup_printf(
        "script gun speed 24 wait %d %s end\nat 25 dummy x %d y %d health 200 method %s fires gun",
        FIRST_SHOT_TICK, script, x, GUN_Y, method);
    toy_begin(waves, NULL);
}

/* Holds `before` until the first bullet has left, and then `after` until it has passed. */
static int outwitted(int x, int y, button_mask before, button_mask after) {
    toy_put_ship((uint8_t)x, (uint8_t)y);
    for (int tick = 0; !toy_count(ROLE_BULLET); tick++) {
        assert_true(tick < 400);
        toy_hold(before, 1);
    }
    toy_hold(before, 2);
    toy_hold(after, FLIGHT);
    assert_int_equal(run.record.deaths, 0);
    return run.record.outwitted;
}

static void ratio_pays_far_away_in_the_middle_of_a_gap(void **state G_GNUC_UNUSED) {
    for (int offset = 5; offset <= 32 - 5; offset++) {
        for (int side = -1; side <= 1; side += 2) {
            begin_gun(128, "ratio", "shoot");
            int from_middle = ABS(offset - 16);
            int count = outwitted(128 + side * offset, FAR_Y, 0, 0);
            if (from_middle <= 6 || from_middle >= 10) {
                assert_int_equal(count, from_middle <= 6);
            }
        }
    }
    begin_gun(128, "ratio", "shoot");
    assert_int_equal(outwitted(128 + 7, GUN_Y + 56, 0, 0), 0);
}

static void radar_pays_close_by_and_not_far_away(void **state G_GNUC_UNUSED) {
    const char *methods[] = {"radar", "radar-quarter"};
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
        for (int down = 24; down <= 120; down += 8) {
            begin_gun(128, methods[i], "shoot");
            assert_int_equal(outwitted(128 + 6, GUN_Y + down, 0, 0), down <= 56);
        }
    }
}

static void a_drift_pays_if_it_is_slow_early_and_one_way(void **state G_GNUC_UNUSED) {
    const char *methods[] = {"radar-fine", "pythagoras", "radar-exact"};
    for (size_t i = 0; i < G_N_ELEMENTS(methods); i++) {
        begin_gun(128, methods[i], "shoot");
        assert_int_equal(outwitted(60, FAR_Y, SLOW_RIGHT, SLOW_RIGHT), 1);
        begin_gun(128, methods[i], "shoot");
        assert_int_equal(outwitted(60, FAR_Y, SLOW_RIGHT, BUTTON_RIGHT), 0);
        begin_gun(128, methods[i], "shoot");
        assert_int_equal(outwitted(100, FAR_Y, SLOW_RIGHT, SLOW_LEFT), 0);
    }
}

static void a_feint_pays_and_merely_stopping_does_not(void **state G_GNUC_UNUSED) {
    begin_gun(128, "radar-exact", "lead fire");
    assert_int_equal(outwitted(100, FAR_Y - 30, SLOW_RIGHT, SLOW_LEFT), 1);
    begin_gun(128, "radar-exact", "lead fire");
    assert_int_equal(outwitted(150, FAR_Y - 30, SLOW_LEFT, SLOW_RIGHT), 1);
    begin_gun(128, "radar-exact", "lead fire");
    assert_int_equal(outwitted(100, FAR_Y - 30, SLOW_RIGHT, 0), 0);
}

static void a_dodge_pays_under_no_method(void **state G_GNUC_UNUSED) {
    const char *scripts[] = {"shoot", "lead fire"};
    for (uint8_t method = 0; method < AIM_METHOD_COUNT; method++) {
        char name[AIM_NAME_SIZE];
        aim_method_name(method, name);
        for (int way = 0; way < 4; way++) {
            begin_gun(128, name, scripts[way / 2]);
            assert_int_equal(outwitted(128, way % 2 ? FAR_Y : GUN_Y + 48, 0, SLOW_RIGHT), 0);
        }
    }
}

static void a_corner_a_long_wait_and_an_unaimed_bullet_pay_nothing(void **state G_GNUC_UNUSED) {
    begin_gun(28, "ratio", "shoot");
    assert_int_equal(outwitted(28 + 16, FAR_Y, 0, 0), 1);
    begin_gun(28, "ratio", "shoot");
    assert_int_equal(outwitted(28 - 16, FAR_Y, 0, 0), 0);
    begin_gun(128, "ratio", "wait 200 shoot");
    assert_int_equal(outwitted(128 + 16, FAR_Y, 0, 0), 0);
    begin_gun(128, "ratio", "fire");
    assert_int_equal(outwitted(128 + 16, FAR_Y, 0, 0), 0);
}

/* How far the ship lets a missile come before it dashes across its path; 0 for never. */
static int missiles_out_turned(int range) {
    toy_begin("script chase speed 26 aim go repeat 18 wait 8 home 7 go end end\n"
              "at 25 dummy x 128 y 20 method radar-quarter path chase",
              NULL);
    toy_put_ship(128, 140);
    toy_hold(0, 2);
    while (PIXEL(toy_find(ROLE_ENEMY, 0)->mover.y) < 140 - range && !player.wreck_ticks) {
        toy_hold(0, 1);
    }
    toy_hold(range ? BUTTON_RIGHT : 0, 14);
    toy_hold(0, 30);
    assert_int_equal(run.record.deaths, !range);
    return run.record.outwitted;
}

static void a_missile_pays_once_when_it_overshoots(void **state G_GNUC_UNUSED) {
    for (int range = 16; range <= 28; range += 2) {
        assert_int_equal(missiles_out_turned(range), 1);
    }
    assert_int_equal(missiles_out_turned(0), 0);
}

static void the_bullet_is_marked_as_it_passes_and_soon_goes(void **state G_GNUC_UNUSED) {
    begin_gun(128, "ratio", "shoot");
    toy_put_ship(128 + 14, FAR_Y - 20);
    for (int tick = 0; !run.record.outwitted; tick++) {
        assert_true(tick < FIRST_SHOT_TICK + FLIGHT);
        toy_hold(0, 1);
    }
    const actor *mark = toy_find(ROLE_HARMLESS, 0);
    assert_in_range(PIXEL(mark->mover.y) - PIXEL(player.mover.y), BULLET_REACH + 1, 8);
    assert_int_equal(mark->traits.colour, COLOUR_CYAN);
    toy_hold(0, 4);
    assert_non_null(strstr(toy_status_line(), " X2 "));
    toy_hold(0, 26);
    assert_int_equal(toy_count(ROLE_HARMLESS), 0);
}

static void the_multiplier_rises_to_its_limit_and_runs_down(void **state G_GNUC_UNUSED) {
    begin_gun(128, "ratio", "repeat 10 shoot wait 10 end");
    assert_true(outwitted(128 + 14, FAR_Y, 0, 0) > 0);
    toy_hold(0, 100);
    assert_int_equal(run.record.outwitted, 10);
    assert_int_equal(machine_score(), 300 * (2 + 3 + 4 + 5 + 6 + 7 + 8 + 9 + 9 + 9));
    assert_non_null(strstr(toy_status_line(), " X9 "));
    toy_hold(0, MULTIPLIER_HOLD_TICKS + 2 * MULTIPLIER_FALL_TICKS);
    assert_non_null(strstr(toy_status_line(), " X6 "));
}

static void a_kill_is_multiplied_and_a_death_takes_the_multiplier(void **state G_GNUC_UNUSED) {
    toy_begin("at 25 dummy y 120 points 50000", NULL);
    reward.boost = 7;
    reward.boost_ticks = MULTIPLIER_HOLD_TICKS;
    toy_hold(BUTTON_FIRE, 30);
    player.hit_by = HIT_ENEMY;
    toy_hold(0, 400);
    assert_int_equal(machine_score(), 8 * 50000);
    assert_int_equal(reward.boost, 0);
}

static uint32_t bonus_of_a_phase(button_mask first, uint8_t hit, int delay) {
    toy_begin_boss("phase\npart dummy ground health 60 points 0\nend\nphase\npart dummy\nend");
    player.hit_by = hit;
    toy_hold(first, 1);
    for (int tick = 0; run.boss_phase == PHASE_BEGUN; tick++) {
        assert_true(tick < delay + 600);
        toy_hold(tick < delay ? 0 : BUTTON_FIRE, 1);
    }
    toy_hold(0, 40);
    assert_int_equal(strstr(toy_status_line(), "BONUS  5000") != NULL, machine_score() != 0);
    return machine_score();
}

static void a_phase_pays_its_bonus_in_time_with_no_death_or_bomb(void **state G_GNUC_UNUSED) {
    assert_int_equal(bonus_of_a_phase(0, HIT_NONE, 0), 5000);
    assert_int_equal(bonus_of_a_phase(BUTTON_BOMB, HIT_NONE, 0), 0);
    assert_int_equal(bonus_of_a_phase(0, HIT_ENEMY, 0), 0);
    assert_int_equal(bonus_of_a_phase(0, HIT_NONE, 31 * 60), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ratio_pays_far_away_in_the_middle_of_a_gap),
        cmocka_unit_test(radar_pays_close_by_and_not_far_away),
        cmocka_unit_test(a_drift_pays_if_it_is_slow_early_and_one_way),
        cmocka_unit_test(a_feint_pays_and_merely_stopping_does_not),
        cmocka_unit_test(a_dodge_pays_under_no_method),
        cmocka_unit_test(a_corner_a_long_wait_and_an_unaimed_bullet_pay_nothing),
        cmocka_unit_test(a_missile_pays_once_when_it_overshoots),
        cmocka_unit_test(the_bullet_is_marked_as_it_passes_and_soon_goes),
        cmocka_unit_test(the_multiplier_rises_to_its_limit_and_runs_down),
        cmocka_unit_test(a_kill_is_multiplied_and_a_death_takes_the_multiplier),
        cmocka_unit_test(a_phase_pays_its_bonus_in_time_with_no_death_or_bomb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
