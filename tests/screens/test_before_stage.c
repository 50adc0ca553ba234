/* The title and the cards. */
#include "game/game.h"
#include "game/screens/diagram.h"
#include "game/stages.h"
#include "tests/screens/driver.h"

#include <stdlib.h>

static void fire_on_a_fresh_title_starts_a_normal_game_at_once(void **state) {
    (void)state;
    power_on(START_TITLE, 3);
    machine_tick(BUTTON_FIRE);
    assert_int_equal(scene.current, SCENE_CARD);
    assert_int_equal(game_setup.start, START_RUN);
    assert_int_equal(game_setup.difficulty, DIFFICULTY_NORMAL);
    assert_int_equal(run.stage, 0);
    assert_false(run.unranked);
}

static void the_seed_depends_on_when_the_game_is_started(void **state) {
    (void)state;
    power_on(START_TITLE, 0);
    tap(BUTTON_FIRE);
    uint16_t first = game_setup.seed;
    power_on(START_TITLE, 0);
    hold(0, 1);
    tap(BUTTON_FIRE);
    assert_int_not_equal(game_setup.seed, first);
}

static void a_joystick_chooses_difficulty_ship_and_practice_stage(void **state) {
    (void)state;
    power_on(START_TITLE, 0);
    tap(BUTTON_LEFT);
    assert_true(screen_shows("EASY"));
    tap(BUTTON_RIGHT);
    tap(BUTTON_RIGHT);
    assert_true(screen_shows("HARD"));
    tap(BUTTON_DOWN);
    tap(BUTTON_LEFT);
    assert_true(screen_shows("SIGMA"));
    tap(BUTTON_DOWN);
    tap(BUTTON_LEFT);
    assert_true(screen_shows("BOSS RUSH"));
    tap(BUTTON_LEFT);
    assert_true(screen_shows("CORE"));
    tap(BUTTON_FIRE);
    hold(0, SECONDS(1));
    tap(BUTTON_FIRE);
    assert_int_equal(game_setup.ship, SHIP_SIGMA);
    assert_int_equal(game_setup.start, START_PRACTICE);
    assert_int_equal(game_setup.difficulty, DIFFICULTY_HARD);
    assert_int_equal(run.stage, 4);
}

static void lab_and_storm_open_by_key_and_by_menu(void **state) {
    (void)state;
    const struct {
        button_mask presses[3];
        uint8_t start;
    } cases[] = {
        {{0, 0, BUTTON_LAB}, START_LAB},
        {{0, 0, BUTTON_STORM}, START_STORM},
        {{0, BUTTON_UP, BUTTON_FIRE}, START_LAB},
        {{BUTTON_UP, BUTTON_RIGHT, BUTTON_FIRE}, START_STORM},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        power_on(START_TITLE, 0);
        for (int press = 0; press < 3; press++) {
            tap(cases[i].presses[press]);
        }
        assert_int_equal(game_setup.start, cases[i].start);
    }
}

static void an_idle_title_shows_the_scores_and_then_the_demo(void **state) {
    (void)state;
    power_on(START_TITLE, 0);
    hold_until_scene_ends(0, SECONDS(20));
    assert_true(screen_shows("RDR"));
    hold_until_scene_ends(0, SECONDS(10));
    assert_int_equal(game_setup.start, START_DEMO);
}

static void the_demo_leaves_the_chosen_difficulty_aim_and_ship(void **state) {
    (void)state;
    machine_power_on(&(game_setup_state){
        .difficulty = DIFFICULTY_EASY, .aim = 1 + AIM_RADAR, .ship = SHIP_SIGMA});
    hold_until_scene_ends(0, SECONDS(20));
    hold_until_scene_ends(0, SECONDS(10));
    assert_int_not_equal(game_setup.difficulty, DIFFICULTY_EASY);
    tap(BUTTON_FIRE);
    assert_true(screen_shows("EASY"));
    tap(BUTTON_FIRE);
    assert_int_equal(game_setup.start, START_RUN);
    assert_int_equal(game_setup.difficulty, DIFFICULTY_EASY);
    assert_int_equal(run.aim, 1 + AIM_RADAR);
    assert_int_equal(game_setup.ship, SHIP_SIGMA);
}

static void a_button_puts_off_the_attract_mode(void **state) {
    (void)state;
    power_on(START_TITLE, 0);
    hold(0, SECONDS(10));
    tap(BUTTON_DOWN);
    assert_true(hold_until_scene_ends(0, SECONDS(20)) > SECONDS(14));
    machine_tick(BUTTON_FIRE);
    hold(BUTTON_FIRE, 10);
    assert_int_equal(scene.current, SCENE_TITLE);
}

static void only_a_fresh_press_after_half_a_second_skips_the_card(void **state) {
    (void)state;
    power_on(START_RUN, 0);
    tap(BUTTON_FIRE);
    assert_in_range(hold_until_scene_ends(BUTTON_FIRE, SECONDS(12)), SECONDS(10), SECONDS(12));
    assert_int_equal(scene.current, SCENE_STAGE);

    power_on(START_RUN, 0);
    hold(0, 31);
    machine_tick(BUTTON_FIRE);
    assert_int_equal(scene.current, SCENE_STAGE);
}

/* On the axis where they are further apart. */
static int gap_to_nearest_bullet(void) {
    int nearest = UINT8_MAX;
    for (int i = 0; i < DIAGRAM_BULLETS; i++) {
        int across = abs(diagram.bullets[i].x - diagram.ship.x) / 256;
        int down = abs(diagram.bullets[i].y - diagram.ship.y) / 256;
        int gap = across > down ? across : down;
        if (diagram.bullets[i].y && gap < nearest) {
            nearest = gap;
        }
    }
    return nearest;
}

static void in_every_diagram_the_taught_move_makes_bullets_just_miss(void **state) {
    (void)state;
    for (uint8_t stage = 0; stage < stages_count(); stage++) {
        int nearest = UINT8_MAX;
        power_on(START_PRACTICE, stage);
        for (machine_tick(0); scene.current == SCENE_CARD; machine_tick(0)) {
            int gap = gap_to_nearest_bullet();
            nearest = gap < nearest ? gap : nearest;
            vdp_end_frame(&machine_vdp);
            assert_int_equal(vdp_read_status(&machine_vdp) & VDP_STATUS_FIFTH_SPRITE, 0);
        }
        assert_in_range(nearest, 8, 32);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_on_a_fresh_title_starts_a_normal_game_at_once),
        cmocka_unit_test(the_seed_depends_on_when_the_game_is_started),
        cmocka_unit_test(a_joystick_chooses_difficulty_ship_and_practice_stage),
        cmocka_unit_test(lab_and_storm_open_by_key_and_by_menu),
        cmocka_unit_test(an_idle_title_shows_the_scores_and_then_the_demo),
        cmocka_unit_test(the_demo_leaves_the_chosen_difficulty_aim_and_ship),
        cmocka_unit_test(a_button_puts_off_the_attract_mode),
        cmocka_unit_test(only_a_fresh_press_after_half_a_second_skips_the_card),
        cmocka_unit_test(in_every_diagram_the_taught_move_makes_bullets_just_miss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
