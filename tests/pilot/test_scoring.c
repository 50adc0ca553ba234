/* The score rewards the lessons. If this fails after a change, `pilot scores` shows where. */
#include "game/stages.h"
#include "game/tools/pilot/survey.h"
#include "tests/unit.h"

enum {
    RUNS = 2 /* for each ship */
};

static void the_lessons_score_twice_what_caution_does(void **state G_GNUC_UNUSED) {
    long cautious = 0;
    long daring = 0;
    int outwitted[STAGE_LIMIT] = {0};
    for (uint8_t ship = 0; ship < (uint8_t)SHIP_COUNT; ship++) {
        g_autoptr(game_survey) careful =
            survey_game(&(survey_plan){&pilot_fair, RUNS, .ship = ship}, NULL);
        g_autoptr(game_survey) survey =
            survey_game(&(survey_plan){&pilot_daring, RUNS, .ship = ship}, NULL);
        assert_true(careful && survey);
        cautious += survey_points(careful);
        daring += survey_points(survey);
        for (int stage = 0; stage < stages_count(); stage++) {
            outwitted[stage] += survey->stages[stage].outwitted;
        }
    }
    print_message("the lessons score %.2f times as much\n", (double)daring / (double)cautious);
    assert_true(daring >= 2 * cautious);
    for (int stage = 0; stage < stages_count(); stage++) {
        if (outwitted[stage] < 5 * RUNS * SHIP_COUNT) {
            fail_msg("stage %d gives too few chances to outwit it", stage + 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lessons_score_twice_what_caution_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
