/* Orbits, chains, reflections and tests: what docs/waves.md gives the parts of a boss. */
#include "game/play/player.h"
#include "game/run.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <math.h>

static double x_of(const actor *one) {
    return one->mover.x / 256.0 - 0.5;
}

static double y_of(const actor *one) {
    return one->mover.y / 256.0 - 0.5;
}

static void assert_at(const actor *one, double x, double y, double pixels) {
    if (fabs(x_of(one) - x) > pixels || fabs(y_of(one) - y) > pixels) {
        fail_msg("it is at %.1f,%.1f and not %.1f,%.1f", x_of(one), y_of(one), x, y);
    }
}

/* One tick, in which no enemy may move more than 2 pixels on an axis. */
static void tick_smoothly(button_mask down) {
    player.safe_ticks = UINT8_MAX;
    toy_hold(down, 1);
    for (int i = 0; i < toy_count(ROLE_ENEMY); i++) {
        assert_in_range(abs(toy_find(ROLE_ENEMY, i)->mover.vx), 0, 2 * 256);
        assert_in_range(abs(toy_find(ROLE_ENEMY, i)->mover.vy), 0, 2 * 256);
    }
}

static void an_orbit_keeps_to_its_oval_and_its_clock(void **state) {
    (void)state;
    toy_begin("script round head right forever orbit at 128 80 60 by 30 256 320 end end\n"
              "at 25 dummy x 188 y 80 path round",
              NULL);
    toy_hold(0, 2);
    for (int tick = 1; tick <= 700; tick++) {
        tick_smoothly(0);
        double angle = 2 * G_PI * tick / 320;
        assert_at(toy_find(ROLE_ENEMY, 0), 128 + 60 * cos(angle), 80 + 30 * sin(angle), 2);
    }
}

static void four_drones_round_the_ship_mirror_each_other(void **state) {
    (void)state;
    toy_begin(
        "script round head 24 forever orbit ship 48 256 640 end end\n"
        "at 25 dummy x 40 y 20 both path round\nat 25 dummy x 40 y 20 both flipped path round",
        NULL);
    toy_put_ship(60, 110);
    for (int tick = 0; tick < 900; tick++) {
        tick_smoothly(tick < 30 ? BUTTON_RIGHT : 0);
        if (tick > 150) {
            double x = PIXEL(player.mover.x);
            double dx = x_of(toy_find(ROLE_ENEMY, 0)) - x;
            double dy = y_of(toy_find(ROLE_ENEMY, 0)) - 110;
            assert_true(fabs(hypot(dx, dy) - 48) < 2);
            assert_at(toy_find(ROLE_ENEMY, 1), x - dx, 110 + dy, 4);
            assert_at(toy_find(ROLE_ENEMY, 2), x + dx, 110 - dy, 4);
            assert_at(toy_find(ROLE_ENEMY, 3), x - dx, 110 - dy, 4);
        }
    }
}

static void an_orbit_never_leaves_the_screen(void **state) {
    (void)state;
    toy_begin("script round forever orbit ship 120 256 256 end end\nat 25 dummy y 20 path round",
              NULL);
    for (int tick = 0; tick < 900; tick++) {
        tick_smoothly(tick < 450 ? BUTTON_LEFT | BUTTON_DOWN : BUTTON_RIGHT | BUTTON_UP);
        assert_int_equal(toy_count(ROLE_ENEMY), 1);
    }
}

static void a_moon_circles_a_moving_enemy(void **state) {
    (void)state;
    toy_begin("script cross head right speed 4 go end\nenemy hub sprite cannon path cross\n"
              "script round forever orbit hub 32 256 256 end end\n"
              "at 25 hub x 60 y 80\nat 25 dummy x 60 y 112 path round",
              NULL);
    toy_hold(0, 2);
    for (int tick = 0; tick < 500; tick++) {
        tick_smoothly(0);
        const actor *hub = toy_find(ROLE_ENEMY, 0);
        const actor *moon = toy_find(ROLE_ENEMY, 1);
        assert_true(fabs(hypot(x_of(moon) - x_of(hub), y_of(moon) - y_of(hub)) - 32) < 4);
    }
}

/* At a pixel a tick, a lag of 16 ticks is 16 pixels. */
static void a_chain_trails_its_head_and_closes_up(void **state) {
    (void)state;
    toy_begin(
        "script cross head right go end\nenemy leader sprite cannon path cross\n"
        "script trail follow leader 16 head down go end\nenemy joint sprite cannon path trail\n"
        "at 25 leader x 10 y 40\nat 25 joint x 10 y 40 count 3",
        NULL);
    for (int joints = 3; joints >= 2; joints--) {
        for (int tick = 0; tick < 100; tick++) {
            tick_smoothly(0);
        }
        for (int i = 1; i <= joints; i++) {
            assert_at(toy_find(ROLE_ENEMY, i), x_of(toy_find(ROLE_ENEMY, 0)) - 16 * i, 40, 3);
        }
        toy_find(ROLE_ENEMY, joints == 3 ? 2 : 0)->traits.flags = 0;
    }
    toy_hold(0, 40);
    assert_int_equal(toy_find(ROLE_ENEMY, 0)->mover.vy, 256);
    assert_true(toy_find(ROLE_ENEMY, 1)->mover.vy > 128);
}

static void a_shield_lasts_while_its_guard_lives(void **state) {
    (void)state;
    toy_begin("enemy guard sprite cannon\n"
              "script safe shield wait 16 while alive guard wait 4 end unshield end\n"
              "at 25 dummy x 60 y 40 health 200 path safe\nat 25 guard x 128 y 100",
              NULL);
    toy_hold(0, 100);
    assert_int_equal(toy_count(ROLE_SHIELDED), 1);
    toy_hold(BUTTON_FIRE, 30);
    assert_int_equal(run.record.kills, 1);
    assert_int_equal(toy_count(ROLE_SHIELDED), 0);
}

static void a_shield_opens_only_while_the_ship_is_near(void **state) {
    (void)state;
    static const struct {
        uint8_t x, y;
        int shielded;
    } places[] = {{140, 100, 0}, {141, 100, 1}, {60, 20, 0},
                  {59, 60, 1},   {100, 100, 0}, {100, 101, 1}};
    toy_begin("script shy forever if near 40 unshield else shield end wait 2 end end\n"
              "at 25 dummy x 100 y 60 path shy",
              NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        toy_put_ship(places[i].x, places[i].y);
        toy_hold(0, 4);
        assert_int_equal(toy_count(ROLE_SHIELDED), places[i].shielded);
    }
}

static void a_script_can_wait_for_its_enemy_to_weaken(void **state) {
    (void)state;
    toy_begin(
        "script flee while not below 5 wait 1 end vanish end\nat 25 dummy y 60 health 9 path flee",
        NULL);
    toy_hold(0, 3);
    toy_find(ROLE_ENEMY, 0)->traits.strength = 5;
    toy_hold(0, 3);
    toy_find(ROLE_ENEMY, 0)->traits.strength = 4;
    toy_hold(0, 3);
    assert_int_equal(toy_count(ROLE_ENEMY), 0);
}

/* 25% of 250 tries is 62.5, and three standard deviations are 21. */
static void a_chance_comes_as_often_as_it_says(void **state) {
    (void)state;
    toy_begin(
        "script dice speed 0 repeat 250 if chance 25 faster 1 end wait 1 end head right go end\n"
        "at 25 dummy x 10 y 60 path dice",
        NULL);
    toy_hold(0, 255);
    assert_in_range(toy_find(ROLE_ENEMY, 0)->mover.vx / 16, 42, 83);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_orbit_keeps_to_its_oval_and_its_clock),
        cmocka_unit_test(four_drones_round_the_ship_mirror_each_other),
        cmocka_unit_test(an_orbit_never_leaves_the_screen),
        cmocka_unit_test(a_moon_circles_a_moving_enemy),
        cmocka_unit_test(a_chain_trails_its_head_and_closes_up),
        cmocka_unit_test(a_shield_lasts_while_its_guard_lives),
        cmocka_unit_test(a_shield_opens_only_while_the_ship_is_near),
        cmocka_unit_test(a_script_can_wait_for_its_enemy_to_weaken),
        cmocka_unit_test(a_chance_comes_as_often_as_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
