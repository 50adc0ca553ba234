/* The table, and the screens that sign and show it. */
#include "game/high_scores.h"
#include "game/host/descriptor.h"
#include "tests/screens/driver.h"

static void insert(uint32_t points, char initial) {
    high_scores_insert(&(high_score){.points = score_of(points), .initials = {initial, '-', '-'}});
}

static void a_score_goes_below_its_equal_and_pushes_the_last_out(void **state) {
    (void)state;
    power_on(START_TITLE, 0);
    high_score last_but_two = high_scores.entries[HIGH_SCORE_COUNT - 3];
    insert(900000, 'A');
    insert(900000, 'B');
    assert_int_equal(high_scores.entries[0].initials[0], 'A');
    assert_int_equal(high_scores.entries[1].initials[0], 'B');
    assert_int_equal(high_scores.newest, 2);
    assert_int_equal(high_scores.inserts, 2);
    assert_memory_equal(&high_scores.entries[HIGH_SCORE_COUNT - 1], &last_but_two,
                        sizeof last_but_two);
}

static void a_score_that_only_equals_the_last_changes_nothing(void **state) {
    (void)state;
    power_on(START_TITLE, 0);
    high_scores_state before = high_scores;
    high_scores_insert(&before.entries[HIGH_SCORE_COUNT - 1]);
    assert_memory_equal(&high_scores, &before, sizeof before);
}

static void begin_signing(void) {
    power_on(START_RUN, 0);
    run.points = score_of(876540);
    run.stage = 2;
    run.phase = RUN_LOST;
    go_to(SCENE_INITIALS);
    hold(0, SECONDS(1));
}

static void initials_are_typed_and_corrected_with_a_joystick(void **state) {
    (void)state;
    const button_mask presses[] = {
        BUTTON_RIGHT, BUTTON_FIRE,                           /* B */
        BUTTON_FIRE,  BUTTON_BOMB,                           /* a second B, erased */
        BUTTON_DOWN,  BUTTON_FIRE,                           /* L */
        BUTTON_UP,    BUTTON_UP,   BUTTON_LEFT, BUTTON_FIRE, /* round the top edge to 4 */
        BUTTON_FIRE,
    };
    begin_signing();
    for (size_t i = 0; i < sizeof presses / sizeof *presses; i++) {
        tap(presses[i]);
    }
    assert_int_equal(scene.current, SCENE_SCORES);
    assert_true(screen_shows("1 BL4  876540  MIRROR  THETA"));
    hold_until_scene_ends(0, SECONDS(10));
    assert_int_equal(scene.current, SCENE_TITLE);
    assert_true(screen_shows("TOP  876540"));
}

static void a_score_enters_the_table_of_its_difficulty_alone(void **state) {
    (void)state;
    begin_signing();
    high_scores_state before = high_scores;
    game_setup.difficulty = DIFFICULTY_HARD;
    game_setup.ship = SHIP_SIGMA;
    go_to(SCENE_INITIALS);
    hold_until_scene_ends(0, SECONDS(31));
    assert_true(screen_shows("HARD"));
    assert_true(screen_shows("1 ---  876540  MIRROR  SIGMA"));
    assert_memory_equal(high_scores.entries, before.entries,
                        sizeof(high_score[DIFFICULTY_HARD * HIGH_SCORE_COUNT]));
    tap(BUTTON_LEFT);
    hold(0, HIGH_SCORE_COUNT);
    assert_true(screen_shows("NORMAL"));
    assert_false(screen_shows("876540"));
}

static void a_held_arrow_repeats(void **state) {
    (void)state;
    begin_signing();
    hold(BUTTON_RIGHT, 31); /* a step at once, then after 18, 24 and 30 ticks */
    tap(BUTTON_FIRE);
    hold_until_scene_ends(0, SECONDS(30));
    assert_memory_equal(high_scores.entries[0].initials, "E--", INITIALS_LENGTH);
}

static void an_unsigned_score_is_still_entered_once(void **state) {
    (void)state;
    begin_signing();
    hold_until_scene_ends(0, SECONDS(30));
    assert_true(screen_shows("1 ---  876540"));
    assert_int_equal(high_scores.inserts, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_goes_below_its_equal_and_pushes_the_last_out),
        cmocka_unit_test(a_score_that_only_equals_the_last_changes_nothing),
        cmocka_unit_test(initials_are_typed_and_corrected_with_a_joystick),
        cmocka_unit_test(a_score_enters_the_table_of_its_difficulty_alone),
        cmocka_unit_test(a_held_arrow_repeats),
        cmocka_unit_test(an_unsigned_score_is_still_entered_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
