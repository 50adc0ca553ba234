/* The test pilot's commands. docs/difficulty.md describes them. */
#include "engine/host/asset_image.h"
#include "engine/host/machine.h"
#include "game/host/descriptor.h"
#include "game/stages.h"
#include "game/tools/pilot/record.h"
#include "game/tools/pilot/survey.h"

#include <stdlib.h>

enum {
    EXIT_USAGE = 2,
    RUN_LIMIT = 1000
};

static const uint8_t rising[DIFFICULTY_COUNT] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL,
                                                 DIFFICULTY_HARD};

static void print_deaths(const char *name, const game_survey *survey) {
    int deaths = 0;
    g_print("| %s |", name);
    for (int i = 0; i < stages_count(); i++) {
        deaths += survey->stages[i].deaths;
        g_print(" %.1f |", (double)survey->stages[i].deaths / survey->runs);
    }
    g_print(" %.1f |\n", (double)deaths / survey->runs);
}

static void print_stages(const char *name, const game_survey *survey) {
    double run_seconds = TICKS_PER_SECOND * survey->runs;
    for (int i = 0; i < stages_count(); i++) {
        const stage_survey *stage = &survey->stages[i];
        g_print("%s stage %d: %.1f deaths, %.1f%% of sprite lines cut\n", name, i + 1,
                (double)stage->deaths / survey->runs,
                100.0 * (double)stage->flicker.cut / (double)stage->flicker.lines);
        for (int number = 0; number < SURVEY_PHASES && stage->phases[number].ticks; number++) {
            const phase_survey *phase = &stage->phases[number];
            g_print(
                "  phase %d: %4.1f s, %.1f deaths, up to %3d bullets, %4.1f s with %d or more\n",
                number + 1, phase->ticks / run_seconds, (double)phase->deaths / survey->runs,
                phase->most_bullets, phase->dense_ticks / run_seconds, SURVEY_DENSE_BULLETS);
        }
    }
}

static int report(void (*print)(const char *, const game_survey *), int runs) {
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        game_survey survey = survey_game(rising[i], runs);
        if (survey.stuck_stage) {
            g_printerr("pilot: stage %d on %s did not end within an hour of play\n",
                       survey.stuck_stage, difficulty_names[rising[i]]);
            return EXIT_FAILURE;
        }
        print(difficulty_names[rising[i]], &survey);
    }
    return EXIT_SUCCESS;
}

static int report_clears(int runs) {
    g_print("| difficulty | no continue | 1 | 2 | 3 | not cleared |\n|---|---|---|---|---|---|\n");
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        clear_survey survey = survey_clears(rising[i], runs);
        g_print("| %s |", difficulty_names[rising[i]]);
        for (int continues = 0; continues <= SURVEY_NOT_CLEARED; continues++) {
            g_print(" %d |", survey.by_continues[continues]);
        }
        g_print("\n");
    }
    return EXIT_SUCCESS;
}

static int usage(void) {
    g_printerr("usage: pilot deaths [RUNS]   deaths per stage and difficulty\n"
               "       pilot clears [RUNS]   the continues that it needs\n"
               "       pilot stages [RUNS]   flicker, and each boss's phases\n"
               "       pilot record easy|normal|hard|demo FILE.twr\n"
               "RUNS is 1 to %d; the default is %d.\n",
               RUN_LIMIT, SURVEY_RUNS);
    return EXIT_USAGE;
}

static int record(const char *what, const char *path) {
    g_autoptr(GError) error = NULL;
    uint8_t difficulty = 0;
    while (difficulty < DIFFICULTY_COUNT && !g_str_equal(what, difficulty_names[difficulty])) {
        difficulty++;
    }
    if (difficulty == DIFFICULTY_COUNT && !g_str_equal(what, "demo")) {
        return usage();
    }
    g_autoptr(replay) flight =
        difficulty < DIFFICULTY_COUNT ? record_game(difficulty, &error) : record_demo(&error);
    if (!flight || !replay_save(flight, path, &error)) {
        g_printerr("pilot: %s: %s\n", what, error->message);
        return EXIT_FAILURE;
    }
    g_print("%s: %u ticks\n", path, flight->ticks);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    machine_insert(&thetawing);
    machine_set_assets(asset_image, asset_image_size);
    if (argc == 4 && g_str_equal(argv[1], "record")) {
        return record(argv[2], argv[3]);
    }
    gint64 runs = SURVEY_RUNS;
    if (argc < 2 || argc > 3 ||
        (argc == 3 && !g_ascii_string_to_signed(argv[2], 10, 1, RUN_LIMIT, &runs, NULL))) {
        return usage();
    }
    if (g_str_equal(argv[1], "deaths")) {
        g_print("| difficulty | 1 | 2 | 3 | 4 | 5 | in all |\n"
                "|---|---|---|---|---|---|---|\n");
        return report(print_deaths, (int)runs);
    }
    if (g_str_equal(argv[1], "clears")) {
        return report_clears((int)runs);
    }
    return g_str_equal(argv[1], "stages") ? report(print_stages, (int)runs) : usage();
}
