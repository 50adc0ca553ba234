/* The fair pilot's flights. If these fail after a change, `pilot deaths` and `pilot stages` show
 * where. */
#include "game/host/descriptor.h"
#include "game/stages.h"
#include "game/tools/pilot/survey.h"
#include "tests/unit.h"

#include <glib.h>

enum {
    SECOND = 60,
    RUNS_IN_DOUBT = 4 * SURVEY_RUNS,
    CUT_PERCENT_LIMIT = 8
};

static game_survey *surveys[DIFFICULTY_COUNT];

static void fly(int difficulty, int runs) {
    g_clear_pointer(&surveys[difficulty], survey_free);
    surveys[difficulty] =
        survey_game(&(survey_plan){&pilot_fair, runs, .difficulty = (uint8_t)difficulty}, NULL);
    assert_non_null(surveys[difficulty]);
}

static double deaths(int difficulty, int stage) {
    return (double)surveys[difficulty]->stages[stage].deaths / surveys[difficulty]->runs;
}

/* From 1, the first stage that is no deadlier than the one before; or 0. */
static int first_gentle_stage(int difficulty) {
    for (int stage = 1; stage < stages_count(); stage++) {
        if (deaths(difficulty, stage) <= deaths(difficulty, stage - 1)) {
            return stage + 1;
        }
    }
    return 0;
}

/* Any change deals the seeds afresh, and two stages that are close may change places by luck. */
static int fly_all(void **state G_GNUC_UNUSED) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        fly(difficulty, SURVEY_RUNS);
        if (first_gentle_stage(difficulty)) {
            fly(difficulty, RUNS_IN_DOUBT);
        }
    }
    return 0;
}

static void deaths_rise_from_stage_to_stage(void **state G_GNUC_UNUSED) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        if (first_gentle_stage(difficulty)) {
            fail_msg("on %s, stage %d is no deadlier than the one before",
                     difficulty_names[difficulty], first_gentle_stage(difficulty));
        }
    }
}

static void deaths_rise_with_the_difficulty(void **state G_GNUC_UNUSED) {
    for (int stage = 0; stage < stages_count(); stage++) {
        if (deaths(DIFFICULTY_EASY, stage) >= deaths(DIFFICULTY_NORMAL, stage) ||
            deaths(DIFFICULTY_NORMAL, stage) >= deaths(DIFFICULTY_HARD, stage)) {
            fail_msg("stage %d's deaths do not rise with the difficulty", stage + 1);
        }
    }
}

static void every_boss_has_three_phases_that_last(void **state G_GNUC_UNUSED) {
    const GPtrArray *phases = surveys[DIFFICULTY_NORMAL]->phases;
    int counts[STAGE_LIMIT] = {0};
    for (guint i = 0; i < phases->len; i++) {
        const fight_phase *phase = phases->pdata[i];
        if (!phase->is_midboss) {
            counts[phase->stage]++;
            assert_in_range(phase->bullets->len / (guint)surveys[DIFFICULTY_NORMAL]->runs,
                            7 * SECOND, 22 * SECOND);
        }
    }
    for (int stage = 0; stage < stages_count(); stage++) {
        assert_true(counts[stage] >= 3);
    }
}

static void few_sprites_flicker(void **state G_GNUC_UNUSED) {
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (int stage = 0; stage < stages_count(); stage++) {
            flicker_count count = surveys[difficulty]->stages[stage].flicker;
            assert_in_range(count.cut, 1, count.lines * CUT_PERCENT_LIMIT / 100);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deaths_rise_from_stage_to_stage),
        cmocka_unit_test(deaths_rise_with_the_difficulty),
        cmocka_unit_test(every_boss_has_three_phases_that_last),
        cmocka_unit_test(few_sprites_flicker),
    };
    return cmocka_run_group_tests(tests, fly_all, NULL);
}
