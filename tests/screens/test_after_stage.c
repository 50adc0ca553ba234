/* The tally, the game over and the ending. */
#include "game/high_scores.h"
#include "game/host/descriptor.h"
#include "game/stages.h"
#include "tests/screens/driver.h"

static void begin_tally(uint8_t start, uint8_t stage, stage_record record) {
    power_on(start, 0);
    run.stage = stage;
    run.record = record;
    go_to(SCENE_TALLY);
}

static void the_tally_pays_the_same_whether_watched_or_hurried(void **state) {
    (void)state;
    const stage_record record = {
        .kills = 123, .grazes = 700, .outwitted = 255, .best_boost = 6, .boss_seconds_left = 41};
    const uint32_t expected = 123 * 20 + 700 * 50 + 255 * 200 + 7 * 1000 + 41 * 100;
    begin_tally(START_RUN, 0, record);
    int watched = hold_until_scene_ends(0, SECONDS(12));
    assert_int_equal(machine_score(), expected);

    begin_tally(START_RUN, 0, record);
    hold(0, SECONDS(1));
    assert_true(SECONDS(1) + hold_until_scene_ends(BUTTON_FIRE, SECONDS(12)) <
                watched - SECONDS(2));
    assert_int_equal(machine_score(), expected);
}

static void the_tally_pays_nothing_for_staying_alive(void **state) {
    (void)state;
    for (uint8_t deaths = 0; deaths <= 1; deaths++) {
        begin_tally(START_RUN, 0, (stage_record){.deaths = deaths});
        hold_until_scene_ends(0, SECONDS(12));
        assert_int_equal(machine_score(), 1000); /* for a multiplier of 1 */
    }
}

static void the_tally_leads_to_the_next_card_with_a_clean_record(void **state) {
    (void)state;
    begin_tally(START_RUN, 1, (stage_record){.kills = 9});
    hold_until_scene_ends(0, SECONDS(12));
    assert_int_equal(scene.current, SCENE_CARD);
    assert_true(screen_shows("STAGE 3"));
    assert_int_equal(run.record.kills, 0);
    assert_int_equal(run.phase, RUN_PLAYING);
}

static void practice_is_seen_to_be_cleared_before_its_list_returns(void **state) {
    (void)state;
    begin_tally(START_PRACTICE, 1, (stage_record){0});
    uint8_t last_phase = run.phase;
    for (int ticks = 0; scene.current == SCENE_TALLY && ticks < SECONDS(12); ticks++) {
        last_phase = run.phase;
        machine_tick(0);
    }
    assert_int_equal(last_phase, RUN_CLEARED);
    assert_int_equal(scene.current, SCENE_PRACTICE);
}

static void the_last_stage_leads_through_the_ending_into_the_table(void **state) {
    (void)state;
    begin_tally(START_RUN, stages_count() - 1, (stage_record){.outwitted = 70});
    hold_until_scene_ends(0, SECONDS(12));
    assert_int_equal(run.phase, RUN_CLEARED);
    bool finished = false;
    for (int ticks = 0; scene.current == SCENE_ENDING && ticks < SECONDS(45); ticks++) {
        finished = screen_shows("THE END");
        machine_tick(0);
    }
    assert_true(finished);
    assert_int_equal(scene.current, SCENE_INITIALS);
    hold_until_scene_ends(0, SECONDS(31));
    assert_true(screen_shows("15000  CLEAR!"));
}

static void fire_finishes_a_page_of_the_ending_and_then_turns_it(void **state) {
    (void)state;
    power_on(START_RUN, 0);
    go_to(SCENE_ENDING);
    hold(0, SECONDS(1));
    tap(BUTTON_FIRE);
    hold(0, SECONDS(2));
    assert_true(screen_shows("THE DISHES STOP TURNING."));
    tap(BUTTON_FIRE);
    hold(0, SECONDS(1));
    assert_false(screen_shows("THE DISHES"));
    assert_true(screen_shows("THE ARMY"));
    assert_false(screen_shows("EVERY ANGLE"));
}

static void begin_game_over(uint32_t points, uint8_t continues_used) {
    power_on(START_RUN, 0);
    run.stage = 2;
    run.lives = 0;
    run.points = score_of(points);
    run.continues_used = continues_used;
    go_to(SCENE_GAME_OVER);
}

static void fire_continues_at_the_same_stage_but_not_by_accident(void **state) {
    (void)state;
    begin_game_over(500000, 0);
    for (int i = 0; i < 25; i++) {
        tap(BUTTON_FIRE | BUTTON_BOMB);
    }
    hold(0, SECONDS(1));
    assert_true(screen_shows("CONTINUE?    9"));
    tap(BUTTON_FIRE);
    assert_true(screen_shows("STAGE 3"));
    assert_int_equal(run.continues_used, 1);
    assert_int_equal(run.phase, RUN_PLAYING);
}

static void bomb_declines_the_continue_and_keeps_the_score(void **state) {
    (void)state;
    begin_game_over(500000, 0);
    hold(0, SECONDS(2));
    tap(BUTTON_BOMB);
    hold_until_scene_ends(0, SECONDS(5));
    assert_int_equal(scene.current, SCENE_INITIALS);
    assert_int_equal(run.phase, RUN_LOST);
    assert_int_equal(machine_score(), 500000);
}

static void with_no_continue_left_the_run_is_lost(void **state) {
    (void)state;
    begin_game_over(500000, RUN_CONTINUES);
    assert_int_equal(run.phase, RUN_LOST);
    assert_false(screen_shows("CONTINUE"));
    hold(0, SECONDS(2));
    tap(BUTTON_FIRE);
    assert_int_equal(scene.current, SCENE_INITIALS);
}

static void a_low_or_unranked_score_is_seen_lost_and_is_not_signed(void **state) {
    (void)state;
    for (int unranked = 0; unranked <= 1; unranked++) {
        begin_game_over(unranked ? 500000 : 50, 0);
        run.unranked = unranked;
        hold(0, SECONDS(10) + 2);
        assert_int_equal(run.phase, RUN_LOST);
        hold_until_scene_ends(0, SECONDS(5));
        assert_int_equal(scene.current, SCENE_TITLE);
        assert_int_equal(high_scores.inserts, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tally_pays_the_same_whether_watched_or_hurried),
        cmocka_unit_test(the_tally_pays_nothing_for_staying_alive),
        cmocka_unit_test(the_tally_leads_to_the_next_card_with_a_clean_record),
        cmocka_unit_test(practice_is_seen_to_be_cleared_before_its_list_returns),
        cmocka_unit_test(the_last_stage_leads_through_the_ending_into_the_table),
        cmocka_unit_test(fire_finishes_a_page_of_the_ending_and_then_turns_it),
        cmocka_unit_test(fire_continues_at_the_same_stage_but_not_by_accident),
        cmocka_unit_test(bomb_declines_the_continue_and_keeps_the_score),
        cmocka_unit_test(with_no_continue_left_the_run_is_lost),
        cmocka_unit_test(a_low_or_unranked_score_is_seen_lost_and_is_not_signed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
