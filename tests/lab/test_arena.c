/* The arena's rules and picture, on the software chips. */
#include "engine/core/video.h"
#include "engine/host/machine.h"
#include "game/game.h"
#include "game/lab/lab.h"
#include "game/scene.h"
#include "tests/unit.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum {
    PATH_TICKS = 256,
    JOYSTICK = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FIRE | BUTTON_BOMB
};

static int open_arena(void **state) {
    (void)state;
    machine_power_on(&(game_setup_state){.start = START_LAB});
    return 0;
}

static void hold(button_mask down, int ticks) {
    for (; ticks > 0; ticks--) {
        machine_tick(down);
    }
}

static void tap(button_mask down) {
    hold(down, 1);
    hold(0, 1);
}

static void use_four_methods(void) {
    lab_set(LAB_METHOD + 2, AIM_RADAR_EXACT);
    lab_set(LAB_METHOD + 3, AIM_PYTHAGORAS);
}

static void l_on_the_title_opens_ratio_against_radar_and_q_goes_back(void **state) {
    (void)state;
    machine_power_on(&(game_setup_state){0});
    hold(0, 2);
    tap(BUTTON_LAB);
    assert_int_equal(scene.current, SCENE_LAB);
    const uint8_t methods[] = {AIM_RATIO, AIM_RADAR, LAB_NO_METHOD, LAB_NO_METHOD};
    assert_memory_equal(&lab.settings[LAB_METHOD], methods, sizeof methods);
    tap(BUTTON_QUIT);
    assert_int_equal(scene.current, SCENE_TITLE);
}

static void a_volley_leaves_the_turret_together(void **state) {
    (void)state;
    use_four_methods();
    lab_place_turret(20, 30);
    lab_place_target(120, 80);
    hold(0, 1);
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        assert_true(lab.flying[entrant]);
        assert_int_equal(PIXEL(lab.bullets[entrant].x), 20);
        assert_int_equal(PIXEL(lab.bullets[entrant].y), 30);
    }
    /* For (100, 50), ratio is (4, 2) and radar is direction 2 of 32. */
    assert_int_equal(lab.bullets[0].vx, 4 * 256);
    assert_int_equal(lab.bullets[0].vy, 2 * 256);
    assert_near(lab.bullets[1].vx, 1024 * cos(G_PI / 8), 1);
    assert_near(lab.bullets[1].vy, 1024 * sin(G_PI / 8), 1);
}

/* The flight again, in floating point and with no screen to wrap round. */
static bool flight_hits(const lab_entrant *entrant) {
    double x = lab.turret_x + 0.5;
    double y = lab.turret_y + 0.5;
    while (x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT) {
        x += entrant->vx / 256.0;
        y += entrant->vy / 256.0;
        if (hypot(floor(x) - PIXEL(lab.target.x), floor(y) - PIXEL(lab.target.y)) <=
            LAB_HIT_RADIUS) {
            return true;
        }
    }
    return false;
}

static void the_counts_are_those_of_the_bullets_flown(void **state) {
    (void)state;
    enum {
        CASES = 200,
        TICKS = 400
    };
    g_autoptr(GRand) chance = g_rand_new_with_seed(4);
    int outcomes[2] = {0};
    use_four_methods();
    for (int each = 0; each < CASES; each++) {
        lab_place_turret((int16_t)g_rand_int_range(chance, 0, SCREEN_WIDTH),
                         (int16_t)g_rand_int_range(chance, 0, SCREEN_HEIGHT));
        lab_place_target((int16_t)g_rand_int_range(chance, 0, SCREEN_WIDTH),
                         (int16_t)g_rand_int_range(chance, 0, SCREEN_HEIGHT));
        lab_set(LAB_SPEED, (uint8_t)(1 + each % LAB_TOP_SPEED));
        uint8_t first_volley = lab.next_volley;
        hold(0, TICKS);
        for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
            const lab_entrant *counts = &lab.entrants[entrant];
            int flying = 0;
            for (int bullet = entrant; bullet < LAB_BULLETS; bullet += LAB_ENTRANTS) {
                flying += lab.flying[bullet];
            }
            bool hits = flight_hits(counts);
            assert_true(counts->shots > 0);
            assert_int_equal(counts->shots + flying, (uint8_t)(lab.next_volley - first_volley));
            assert_int_equal(counts->hits, hits ? counts->shots : 0);
            outcomes[hits]++;
        }
    }
    assert_true(outcomes[false] > CASES / 2 && outcomes[true] > CASES / 2);
}

static void a_pause_holds_the_bullets_and_fire_steps_one_tick(void **state) {
    (void)state;
    hold(0, 5);
    tap(BUTTON_PAUSE);
    aim_mover before = lab.bullets[0];
    hold(0, 30);
    assert_memory_equal(&lab.bullets[0], &before, sizeof before);
    hold(BUTTON_FIRE, 30);
    assert_int_equal(lab.bullets[0].x, before.x + before.vx);
    tap(BUTTON_PAUSE);
    assert_int_equal(lab.bullets[0].x, before.x + 3 * before.vx);
}

static void fire_swaps_between_moving_the_ship_and_the_turret(void **state) {
    (void)state;
    uint8_t turret_x = lab.turret_x;
    hold(BUTTON_RIGHT, 200);
    assert_int_equal(PIXEL(lab.target.x), SCREEN_WIDTH - LAB_MARGIN);
    assert_int_equal(lab.target.vx, 0);
    assert_int_equal(lab.turret_x, turret_x);
    tap(BUTTON_FIRE);
    hold(BUTTON_LEFT, 200);
    assert_int_equal(PIXEL(lab.target.x), SCREEN_WIDTH - LAB_MARGIN);
    assert_int_equal(lab.turret_x, LAB_MARGIN);
}

static void a_joystick_alone_reaches_every_value_and_the_title(void **state) {
    (void)state;
    /* An entrant skips the methods of the others, and only the first cannot be off. */
    static const int value_counts[LAB_SETTING_COUNT] = {9, 10, 9, 9, 5, 4, 2, 2, 2};
    tap(BUTTON_BOMB);
    for (int setting = 0; setting < LAB_SETTING_COUNT; setting++) {
        uint8_t first = lab.settings[setting];
        int presses = 0;
        do {
            tap(BUTTON_RIGHT);
        } while (++presses < UINT8_MAX && lab.settings[setting] != first);
        assert_int_equal(presses, value_counts[setting]);
        tap(BUTTON_RIGHT);
        tap(BUTTON_LEFT);
        assert_int_equal(lab.settings[setting], first);
        tap(BUTTON_DOWN);
    }
    hold(0, PATH_TICKS);
    tap(BUTTON_FIRE);
    assert_int_equal(lab.entrants[0].shots, 0);
    tap(BUTTON_DOWN);
    tap(BUTTON_FIRE);
    assert_int_equal(scene.current, SCENE_TITLE);
}

static void every_path_closes_and_stays_on_the_screen(void **state) {
    (void)state;
    for (uint8_t path = LAB_LINE; path < (uint8_t)LAB_PATH_COUNT; path++) {
        lab_set(LAB_PATH, path);
        aim_mover start = lab.target;
        double farthest = 0;
        for (int tick = 0; tick < PATH_TICKS; tick++) {
            hold(0, 1);
            assert_in_range(PIXEL(lab.target.x), LAB_MARGIN, SCREEN_WIDTH - LAB_MARGIN);
            assert_in_range(PIXEL(lab.target.y), LAB_MARGIN, SCREEN_HEIGHT - LAB_MARGIN);
            farthest = MAX(farthest, hypot(lab.target.x - start.x, lab.target.y - start.y) / 256);
        }
        assert_true(farthest > 64);
        assert_int_equal(lab.target.x, start.x);
        assert_int_equal(lab.target.y, start.y);
    }
}

static double hit_rate_with(uint8_t path, bool lead, bool homing) {
    lab_set(LAB_METHOD, AIM_RADAR_EXACT);
    lab_set(LAB_PATH, path);
    lab_set(LAB_LEAD, lead);
    lab_set(LAB_HOMING, homing);
    hold(0, 10 * PATH_TICKS);
    return (double)lab.entrants[0].hits / lab.entrants[0].shots;
}

static void lead_and_homing_catch_a_ship_that_plain_aim_misses(void **state) {
    (void)state;
    assert_true(hit_rate_with(LAB_LINE, false, false) < 0.2);
    assert_true(hit_rate_with(LAB_LINE, true, false) > 0.6);
    assert_true(hit_rate_with(LAB_CIRCLE, false, false) < 0.3);
    assert_true(hit_rate_with(LAB_CIRCLE, false, true) > 0.6);
}

/* Counts the pixels of each colour that sprites show, with the chip's limit or without. */
static void count_sprite_pixels(vdp_sprite_limit limit, long counts[VDP_COLOUR_COUNT]) {
    static vdp_picture picture, numbers;
    vdp_render(&machine_vdp, limit, &picture);
    vdp_render_sprite_numbers(&machine_vdp, limit, &numbers);
    for (int y = 0; y < VDP_HEIGHT; y++) {
        for (int x = 0; x < VDP_WIDTH; x++) {
            counts[picture.pixels[y][x]] += numbers.pixels[y][x] != VDP_NO_SPRITE;
        }
    }
}

/* Sixteen bullets, the turret and the ship, apart from each other but all on the same lines. */
static void overload_one_line(void) {
    use_four_methods();
    lab_set(LAB_PAUSED, true);
    lab_place_turret(16, 100);
    lab_place_target(240, 100);
    for (int bullet = 0; bullet < LAB_BULLETS; bullet++) {
        lab.bullets[bullet] =
            (aim_mover){.x = POSITION((uint8_t)(36 + 12 * bullet)), .y = POSITION(100)};
        lab.flying[bullet] = true;
    }
}

static void overload_flickers_evenly_and_spares_the_ship(void **state) {
    (void)state;
    enum {
        TICKS = 80 /* in which every order of turret, entrants and volleys comes up once */
    };
    static vdp_picture numbers;
    int seen[LAB_BULLETS] = {0};
    long turret_pixels = 0;
    overload_one_line();
    for (int tick = 0; tick < TICKS; tick++) {
        hold(0, 1);
        long limited[VDP_COLOUR_COUNT] = {0};
        long whole[VDP_COLOUR_COUNT] = {0};
        count_sprite_pixels(VDP_FOUR_SPRITES_A_LINE, limited);
        count_sprite_pixels(VDP_NO_SPRITE_LIMIT, whole);
        assert_true(whole[COLOUR_WHITE] > 0);
        assert_int_equal(limited[COLOUR_WHITE], whole[COLOUR_WHITE]);
        turret_pixels += limited[COLOUR_GREY];

        vdp_render_sprite_numbers(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &numbers);
        for (int bullet = 0; bullet < LAB_BULLETS; bullet++) {
            seen[bullet] += numbers.pixels[100][PIXEL(lab.bullets[bullet].x)] != VDP_NO_SPRITE;
        }
    }
    assert_true(turret_pixels > 0);
    for (int bullet = 0; bullet < LAB_BULLETS; bullet++) {
        assert_true(seen[bullet] > 0);
        assert_int_equal(seen[bullet], seen[0]);
    }
}

static void the_backdrop_shows_only_in_the_border(void **state) {
    (void)state;
    static vdp_picture picture;
    use_four_methods();
    tap(BUTTON_BOMB);
    hold(0, 100);
    machine_vdp.registers[VDP_BACKDROP] = COLOUR_MAGENTA;
    vdp_render(&machine_vdp, VDP_FOUR_SPRITES_A_LINE, &picture);
    assert_null(memchr(&picture, COLOUR_MAGENTA, sizeof picture));
}

static void any_buttons_keep_the_settings_and_counts_sound(void **state) {
    g_autoptr(GRand) chance = g_rand_new_with_seed(4);
    for (int press = 0; press < 20000; press++) {
        button_mask down = (button_mask)(1U << g_rand_int_range(chance, 0, 11));
        hold(down | (g_rand_boolean(chance) ? (button_mask)g_rand_int(chance) & JOYSTICK : 0),
             g_rand_int_range(chance, 1, 6));
        if (scene.current != SCENE_LAB) {
            open_arena(state);
        }
        assert_int_not_equal(lab.settings[LAB_METHOD], LAB_NO_METHOD);
        for (size_t entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
            uint8_t method = lab.settings[LAB_METHOD + entrant];
            assert_true(method == LAB_NO_METHOD || !memchr(lab.settings, method, entrant));
            assert_true(lab.entrants[entrant].hits <= lab.entrants[entrant].shots);
        }
    }
}

#define arena_test(test) cmocka_unit_test_setup(test, open_arena)

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(l_on_the_title_opens_ratio_against_radar_and_q_goes_back),
        arena_test(a_volley_leaves_the_turret_together),
        arena_test(the_counts_are_those_of_the_bullets_flown),
        arena_test(a_pause_holds_the_bullets_and_fire_steps_one_tick),
        arena_test(fire_swaps_between_moving_the_ship_and_the_turret),
        arena_test(a_joystick_alone_reaches_every_value_and_the_title),
        arena_test(every_path_closes_and_stays_on_the_screen),
        arena_test(lead_and_homing_catch_a_ship_that_plain_aim_misses),
        arena_test(overload_flickers_evenly_and_spares_the_ship),
        arena_test(the_backdrop_shows_only_in_the_border),
        arena_test(any_buttons_keep_the_settings_and_counts_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
