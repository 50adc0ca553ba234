/* Practice, the retry, the pause's menu, and playing with a two-button joystick. */
#include "game/high_scores.h"
#include "game/play/player.h"
#include "game/play/weapons.h"
#include "game/rules.h"
#include "game/stick.h"
#include "tests/screens/driver.h"

/* As an MSX reports them. */
enum {
    A = BUTTON_TRIGGER_A | BUTTON_FIRE,
    B = BUTTON_TRIGGER_B | BUTTON_BOMB
};

static void take_off(uint8_t start) {
    power_on(start, 0);
    go_to(SCENE_STAGE);
    hold(0, 10);
}

static void assert_retried(void) {
    assert_int_equal(scene.current, SCENE_STAGE);
    assert_false(scene.paused);
    assert_in_range(scene.ticks, 0, 2);
    assert_int_equal(machine_score(), 0);
}

static void one_key_retries_a_practice_at_once_from_any_of_its_scenes(void **state) {
    (void)state;
    const uint8_t scenes[] = {SCENE_CARD, SCENE_STAGE, SCENE_TALLY, SCENE_GAME_OVER};
    for (size_t i = 0; i < sizeof scenes; i++) {
        power_on(START_PRACTICE, 2);
        run.points = score_of(500);
        go_to(scenes[i]);
        hold(0, 10);
        tap(BUTTON_RETRY);
        assert_retried();
        assert_int_equal(run.stage, 2);
    }
}

static void a_run_is_retried_only_from_the_pause_and_keeps_its_score(void **state) {
    (void)state;
    take_off(START_RUN);
    run.points = score_of(900000);
    tap(BUTTON_RETRY);
    tap(BUTTON_QUIT);
    assert_int_equal(machine_score(), 900000);
    assert_int_equal(scene.current, SCENE_STAGE);
    tap(BUTTON_PAUSE);
    tap(BUTTON_RETRY);
    assert_retried();
    assert_false(run.unranked);
    assert_memory_equal(&high_scores.entries[0].points, score_of(900000).digits, SCORE_DIGITS);
}

static void going_back_to_the_title_signs_a_score_that_has_a_place(void **state) {
    (void)state;
    for (uint32_t points = 0; points <= 900000; points += 900000) {
        take_off(START_RUN);
        run.points = score_of(points);
        tap(BUTTON_PAUSE | BUTTON_QUIT);
        assert_int_equal(scene.current, points ? SCENE_INITIALS : SCENE_TITLE);
    }
}

static void a_lost_practice_leads_back_to_its_place_in_the_list(void **state) {
    (void)state;
    machine_power_on(&(game_setup_state){.start = START_PRACTICE, .stage = 1, .phase = 2});
    go_to(SCENE_GAME_OVER);
    hold(0, SECONDS(1));
    tap(BUTTON_BOMB);
    assert_true(screen_shows("# BOSS 2"));
    tap(BUTTON_DOWN);
    hold(0, SECONDS(1));
    tap(BUTTON_FIRE);
    assert_int_equal(run.stage, 1);
    assert_int_equal(game_setup.phase, 3);
}

static void a_game_from_the_title_forgets_the_practice(void **state) {
    (void)state;
    machine_power_on(&(game_setup_state){.start = START_PRACTICE, .stage = 1, .phase = 2});
    tap(BUTTON_RETRY);
    tap(BUTTON_PAUSE | BUTTON_QUIT);
    tap(BUTTON_FIRE);
    assert_true(screen_shows("STAGE 1"));
    assert_false(run.unranked);
}

static int flown_right(button_mask down) {
    int from = PIXEL(player.mover.x);
    hold(down | BUTTON_RIGHT, 16);
    return PIXEL(player.mover.x) - from;
}

static void a_tap_of_a_opens_fire_and_a_hold_slows_the_ship(void **state) {
    (void)state;
    take_off(START_RUN);
    tap(A);
    hold(0, SECONDS(1));
    assert_true(weapons.live > 0);
    assert_int_equal(flown_right(0), SHIP_SPEED);
    hold(A, STICK_HOLD_TICKS);
    assert_int_equal(flown_right(A), SHIP_SLOW_SPEED);
    assert_int_equal(flown_right(0), SHIP_SPEED);
}

static void an_autofire_switch_does_not_slow_the_ship(void **state) {
    (void)state;
    take_off(START_RUN);
    for (int tick = 0; tick < 32; tick++) {
        machine_tick((button_mask)(BUTTON_RIGHT | (tick % 8 < 4 ? A : 0)));
    }
    assert_int_equal(PIXEL(player.mover.x), SHIP_START_X + 2 * SHIP_SPEED);
}

static void b_bombs_however_briefly_it_is_pressed(void **state) {
    (void)state;
    for (int ticks = 1; ticks < 8; ticks++) {
        for (button_mask with = 0; with <= (button_mask)A; with += A) {
            take_off(START_RUN);
            hold(with, 10);
            hold(with | B, ticks);
            hold(with, 3);
            assert_int_equal(run.bombs, STARTING_BOMBS - 1);
            assert_false(scene.paused);
        }
    }
}

static void both_together_pause_and_resume_and_never_bomb(void **state) {
    (void)state;
    const button_mask firsts[] = {A, B};
    for (int lead = 0; lead < 2 * STICK_TOGETHER_TICKS; lead++) {
        take_off(START_RUN);
        for (int paused = 1; paused >= 0; paused--) {
            hold(firsts[lead % 2], lead / 2);
            hold(A | B, 20);
            hold(firsts[lead % 2], 5);
            hold(0, 5);
            assert_int_equal(scene.paused, paused);
            assert_int_equal(run.bombs, STARTING_BOMBS);
        }
    }
}

static void the_joystick_works_the_pauses_menu(void **state) {
    (void)state;
    take_off(START_RUN);
    tap(A | B);
    tap(BUTTON_RIGHT);
    tap(A);
    assert_retried();
    hold(0, 10);
    tap(A | B);
    tap(BUTTON_RIGHT);
    tap(BUTTON_RIGHT);
    tap(A);
    hold(0, 10);
    assert_int_equal(scene.current, SCENE_TITLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_key_retries_a_practice_at_once_from_any_of_its_scenes),
        cmocka_unit_test(a_run_is_retried_only_from_the_pause_and_keeps_its_score),
        cmocka_unit_test(going_back_to_the_title_signs_a_score_that_has_a_place),
        cmocka_unit_test(a_lost_practice_leads_back_to_its_place_in_the_list),
        cmocka_unit_test(a_game_from_the_title_forgets_the_practice),
        cmocka_unit_test(a_tap_of_a_opens_fire_and_a_hold_slows_the_ship),
        cmocka_unit_test(an_autofire_switch_does_not_slow_the_ship),
        cmocka_unit_test(b_bombs_however_briefly_it_is_pressed),
        cmocka_unit_test(both_together_pause_and_resume_and_never_bomb),
        cmocka_unit_test(the_joystick_works_the_pauses_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
