/* Bullets with scripts, their looks, and lasers, against docs/waves.md. */
#include "engine/core/field/laser.h"
#include "game/play/boss.h"
#include "game/play/outwit.h"
#include "game/play/player.h"
#include "game/play/script/volley_threads.h"
#include "game/run.h"
#include "tests/play/toy_stage.h"

#include <glib.h>
#include <math.h>

enum {
    SHIP_X = 200,
    SHIP_Y = 170,
    SPRITES = FIELD_LOOKS /* a third look, to these tests */
};

typedef struct {
    double x;
    double y;
    double direction;
    double speed;
} flight;

static void pass(int ticks) {
    while (ticks--) {
        player.safe_ticks = UINT8_MAX;
        toy_hold(0, 1);
    }
}

/* A gun at 128,90 in a fight. It fires within a few ticks of this, and its bullets may run `then`.
 */
static void fight(const char *gun, const char *then) {
    g_autofree char *waves =
        g_strdup_printf("script then %s end\nscript post glide 128 90 32 end\n"
                        "script gun wait 60 method radar-exact %s end\n"
                        "midboss none at 26 sky black\nphase\npart dummy path post fires gun\nend",
                        then, gun);
    toy_begin(waves, NULL);
    for (int tick = 0; boss.step != BOSS_FIGHTS; tick++) {
        assert_true(tick < 1000);
        toy_hold(0, 1);
    }
    toy_put_ship(SHIP_X, SHIP_Y);
    pass(60);
}

static int count(int look) {
    return look == SPRITES ? toy_count(ROLE_BULLET) : field_pool_count(look);
}

static flight flight_of(int look, int index) {
    const aim_mover *mover =
        look == SPRITES ? &toy_find(ROLE_BULLET, index)->mover : &field_pools[look].movers[index];
    return (flight){mover->x / 256.0, mover->y / 256.0, atan2(mover->vy, mover->vx) * 128 / G_PI,
                    hypot(mover->vx, mover->vy) / 16 / (look == SPRITES ? 1 : FIELD_PICTURE_TICKS)};
}

static double apart(double a, double b) {
    return fabs(remainder(a - b, 256));
}

/* There are `bullets` at this speed, one in each of as many even directions from `first`. */
static void assert_ring(int look, int bullets, double first, double speed) {
    assert_int_equal(count(look), bullets);
    for (int i = 0; i < bullets; i++) {
        int found = 0;
        for (int j = 0; j < bullets; j++) {
            found += apart(flight_of(look, j).direction, first + 256.0 * i / bullets) < 1;
        }
        assert_true(fabs(flight_of(look, i).speed - speed) < 0.2);
        assert_int_equal(found, 1);
    }
}

/* Each of the next five runs with a ring of 32 tiles, and with a ring of 4 sprites. */
static const struct {
    const char *gun;
    int look;
    int bullets;
} rings[] = {{"speed 8 ring 32 with then", 0, 32},
             {"look sprite speed 8 ring 4 with then", SPRITES, 4}};

#define FOR_EACH_RING(i) for (size_t i = 0; (i) < G_N_ELEMENTS(rings); (i)++)

static void a_ring_speeds_up_and_slows_down(void **state) {
    (void)state;
    FOR_EACH_RING(i) {
        fight(rings[i].gun, "wait 20 faster 6 go wait 20 slower 10 go");
        for (int step = 0; step < 3; step++) {
            pass(step ? 20 : 15);
            assert_ring(rings[i].look, rings[i].bullets, AIM_DOWN, (int[]){8, 14, 4}[step]);
        }
    }
}

static void a_ring_curves_and_its_mirror_image_curves_back(void **state) {
    (void)state;
    FOR_EACH_RING(i) {
        for (int side = 1; side >= -1; side -= 2) {
            g_autofree char *gun = g_strconcat(side < 0 ? "mirror " : "", rings[i].gun, NULL);
            fight(gun, "repeat 3 wait 12 turn 2 turn -1 go end");
            pass(55);
            assert_ring(rings[i].look, rings[i].bullets, AIM_DOWN + 3 * side, 8);
        }
    }
}

static void a_ring_stops_and_aims_again_from_where_each_bullet_is(void **state) {
    (void)state;
    FOR_EACH_RING(i) {
        fight(rings[i].gun, "wait 60 stop wait 20 aim wait 30 speed 20 go");
        pass(105);
        for (int j = 0; j < rings[i].bullets; j++) {
            flight one = flight_of(rings[i].look, j);
            assert_true(one.speed == 0 && fabs(hypot(one.x - 128.5, one.y - 90.5) - 30) < 4);
        }
        pass(20);
        for (int j = 0; j < rings[i].bullets; j++) {
            flight one = flight_of(rings[i].look, j);
            assert_true(fabs(one.speed - 20) < 0.2);
            assert_true(apart(one.direction, atan2(SHIP_Y - one.y, SHIP_X - one.x) * 128 / G_PI) <
                        2);
        }
    }
}

static void a_ring_splits_and_its_pieces_go_on_with_the_script(void **state) {
    (void)state;
    FOR_EACH_RING(i) {
        int gap = 128 / rings[i].bullets;
        g_autofree char *then = g_strdup_printf(
            "wait 20 look second spread 2 %d wait 30 speed 5 go wait 30 vanish", gap);
        int look = rings[i].look == SPRITES ? SPRITES : 1;
        fight(rings[i].gun, then);
        pass(45);
        assert_int_equal(count(0), 0);
        assert_ring(look, 2 * rings[i].bullets, AIM_DOWN + gap / 2.0, 8);
        pass(30);
        assert_ring(look, 2 * rings[i].bullets, AIM_DOWN + gap / 2.0, 5);
        pass(50);
        assert_int_equal(count(look), 0);
    }
}

static void head_gives_a_whole_ring_one_direction(void **state) {
    (void)state;
    FOR_EACH_RING(i) {
        fight(rings[i].gun, "wait 12 head 40 turn 2 go wait 12 turn 5 go");
        pass(45);
        for (int j = 0; j < rings[i].bullets; j++) {
            assert_true(apart(flight_of(rings[i].look, j).direction, 47) < 1);
        }
    }
}

/* From the gun, the ship is at direction 34. */
static void bullets_aim_by_any_method_and_home_by_a_step(void **state) {
    (void)state;
    static const struct {
        const char *then;
        int direction;
    } cases[] = {{"aim", 34},
                 {"method radar aim", 32},
                 {"method atan2 aim", 34},
                 {"home 10", AIM_DOWN - 10}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *then = g_strconcat(cases[i].then, " speed 16 go", NULL);
        for (int look = 0; look <= SPRITES; look += SPRITES) {
            fight(look ? "look sprite speed 0 fire with then" : "speed 0 fire with then", then);
            pass(15);
            assert_ring(look, 1, cases[i].direction, 16);
        }
    }
}

static void volleys_run_their_scripts_apart_and_a_gun_waits_for_a_thread(void **state) {
    (void)state;
    fight("speed 0 repeat 20 fire with then wait 2 end", "wait 100 vanish");
    pass(80);
    assert_int_equal(count(0), VOLLEY_THREADS);
    pass(80);
    assert_int_equal(count(0), 20 - VOLLEY_THREADS);
    pass(80);
    assert_int_equal(count(0), 0);
}

static void aimed_and_fast_bullets_are_sprites_unless_told(void **state) {
    (void)state;
    static const struct {
        const char *gun;
        int counts[3];
        int aimed;
    } cases[] = {
        {"spread 3 8", {3, 0, 0}, 0},
        {"look second ring 5", {0, 5, 0}, 0},
        {"look sprite ring 5", {0, 0, 5}, 0},
        {"shoot", {0, 0, 1}, 1},
        {"aim spread 3 8", {0, 0, 3}, 1},
        {"lead fire", {0, 0, 1}, 1},
        {"aim turn 4 fire", {1, 0, 0}, 0},
        {"aim ring 12", {12, 0, 0}, 0},
        {"look first shoot", {1, 0, 0}, 0},
        {"speed 32 fire faster 1 fire", {1, 0, 1}, 0},
        {"speed 0 look sprite ring 14 look auto shoot", {1, 0, BULLET_SLOTS}, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        fight(cases[i].gun, "");
        pass(15);
        int aimed = 0;
        for (int j = 0; j < count(SPRITES); j++) {
            aimed += (toy_find(ROLE_BULLET, j)->traits.strength & (BULLET_AIMED | BULLET_METHOD)) ==
                     (BULLET_AIMED | AIM_RADAR_EXACT);
        }
        assert_memory_equal(((int[]){count(0), count(1), count(SPRITES)}), cases[i].counts,
                            sizeof cases[i].counts);
        assert_int_equal(aimed, cases[i].aimed);
    }
}

static void over_the_scenery_a_volley_of_sprites_runs_its_script(void **state) {
    (void)state;
    toy_begin("script then wait 20 turn 10 faster 4 go end\n"
              "script gun method radar-exact ring 6 with then laser 20 20 end\n"
              "at 25 dummy y 80 fires gun",
              NULL);
    pass(30);
    assert_ring(SPRITES, 6, AIM_DOWN + 10, 20);
}

static void a_laser_warns_and_then_kills(void **state) {
    (void)state;
    fight("laser 40 20", "");
    toy_put_ship(129, SHIP_Y);
    player.safe_ticks = 0;
    toy_hold(0, 40);
    assert_int_equal(run.record.deaths + player.hit_by, 0);
    toy_hold(0, 15);
    assert_int_equal(run.record.deaths, 1);
}

static void a_volley_leaves_from_its_muzzle_which_reflections_move(void **state) {
    (void)state;
    fight("speed 0 fire from 20 8 mirror flip look second curtain 2 10 from 20 8", "");
    pass(15);
    assert_int_equal((int)flight_of(0, 0).x, 148);
    assert_int_equal((int)flight_of(0, 0).y, 98);
    assert_int_equal((int)flight_of(1, 0).x + (int)flight_of(1, 1).x, 2 * 108);
    assert_int_equal((int)flight_of(1, 0).y, 82);
}

static void a_laser_sweeps_as_far_as_it_is_told(void **state) {
    (void)state;
    fight("mirror laser 20 128 sweep 32 wait 160 head up laser 20 20 wide", "");
    pass(156);
    assert_false(lasers.all[0].burning || lasers.all[0].wide);
    assert_int_equal(lasers.all[0].direction, AIM_DOWN - 32);
    pass(20);
    assert_true(lasers.all[0].wide && lasers.all[0].direction == AIM_UP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ring_speeds_up_and_slows_down),
        cmocka_unit_test(a_ring_curves_and_its_mirror_image_curves_back),
        cmocka_unit_test(a_ring_stops_and_aims_again_from_where_each_bullet_is),
        cmocka_unit_test(a_ring_splits_and_its_pieces_go_on_with_the_script),
        cmocka_unit_test(head_gives_a_whole_ring_one_direction),
        cmocka_unit_test(bullets_aim_by_any_method_and_home_by_a_step),
        cmocka_unit_test(volleys_run_their_scripts_apart_and_a_gun_waits_for_a_thread),
        cmocka_unit_test(aimed_and_fast_bullets_are_sprites_unless_told),
        cmocka_unit_test(over_the_scenery_a_volley_of_sprites_runs_its_script),
        cmocka_unit_test(a_laser_warns_and_then_kills),
        cmocka_unit_test(a_laser_sweeps_as_far_as_it_is_told),
        cmocka_unit_test(a_volley_leaves_from_its_muzzle_which_reflections_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
