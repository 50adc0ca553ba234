/* The test pilot's commands. docs/difficulty.md describes them. */
#include "engine/host/asset_image.h"
#include "engine/host/machine.h"
#include "engine/text/text.h"
#include "game/host/descriptor.h"
#include "game/stages.h"
#include "game/tools/pilot/record.h"
#include "game/tools/pilot/survey.h"

#include <stdlib.h>

enum {
    EXIT_USAGE = 2,
    RUN_LIMIT = 1000
};

static const char commands_help[] =
    "  deaths [RUNS]   deaths per stage and difficulty\n"
    "  clears [RUNS]   the continues that it needs\n"
    "  stages [RUNS]   flicker, and each boss's phases\n"
    "  scores [RUNS]   points and outwitted bullets, flown with caution and by the lessons\n"
    "  record easy|normal|hard|demo FILE.twr\n\n"
    "RUNS is 1 to 1000; the default is " G_STRINGIFY(SURVEY_RUNS) ".";

static const uint8_t rising[DIFFICULTY_COUNT] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL,
                                                 DIFFICULTY_HARD};

static bool is_flown(const survey_plan *plan, int stage) {
    return !plan->stage || plan->stage == stage + 1;
}

static void print_head(const survey_plan *plan, const char *first_column) {
    g_autoptr(GString) rule = g_string_new("|---|---|");
    g_print("| %s |", first_column);
    for (int i = 0; i < stages_count(); i++) {
        if (is_flown(plan, i)) {
            g_print(" %d |", i + 1);
            g_string_append(rule, "---|");
        }
    }
    g_print(" in all |\n%s\n", rule->str);
}

/* False, with a message, if a run was stuck. */
static bool fly(const survey_plan *plan, game_survey *survey) {
    *survey = survey_game(plan);
    if (survey->stuck_stage) {
        g_printerr("pilot: stage %d on %s did not end within an hour of play\n",
                   survey->stuck_stage, difficulty_names[plan->difficulty]);
    }
    return !survey->stuck_stage;
}

static bool report_deaths(const survey_plan *plan) {
    game_survey survey;
    if (!fly(plan, &survey)) {
        return false;
    }
    int deaths = 0;
    g_print("| %s |", difficulty_names[plan->difficulty]);
    for (int i = 0; i < stages_count(); i++) {
        if (is_flown(plan, i)) {
            deaths += survey.stages[i].deaths;
            g_print(" %.1f |", (double)survey.stages[i].deaths / survey.runs);
        }
    }
    g_print(" %.1f |\n", (double)deaths / survey.runs);
    return true;
}

static void print_phases(const stage_survey *stage, int runs) {
    double run_seconds = TICKS_PER_SECOND * runs;
    for (int number = 0; number < SURVEY_PHASES && stage->phases[number].ticks; number++) {
        const phase_survey *phase = &stage->phases[number];
        g_print("  phase %d: %4.1f s, %.1f deaths, up to %3d bullets, %4.1f s with %d or more\n",
                number + 1, phase->ticks / run_seconds, (double)phase->deaths / runs,
                phase->most_bullets, phase->dense_ticks / run_seconds, SURVEY_DENSE_BULLETS);
    }
}

static bool report_stages(const survey_plan *plan) {
    game_survey survey;
    if (!fly(plan, &survey)) {
        return false;
    }
    for (int i = 0; i < stages_count(); i++) {
        const stage_survey *stage = &survey.stages[i];
        if (is_flown(plan, i)) {
            g_print("%s stage %d: %.1f deaths, %.1f%% of sprite lines cut\n",
                    difficulty_names[plan->difficulty], i + 1, (double)stage->deaths / survey.runs,
                    100.0 * (double)stage->flicker.cut / (double)stage->flicker.lines);
            print_phases(stage, survey.runs);
        }
    }
    return true;
}

static bool report_style(survey_plan plan, const pilot_skill *skill, const char *style) {
    game_survey survey;
    plan.skill = skill;
    if (!fly(&plan, &survey)) {
        return false;
    }
    long thousand_runs = 1000L * survey.runs;
    g_print("| %s, %s |", difficulty_names[plan.difficulty], style);
    for (int i = 0; i < stages_count(); i++) {
        if (is_flown(&plan, i)) {
            g_print(" %ld (%d) |", survey.stages[i].points / thousand_runs,
                    survey.stages[i].outwitted / survey.runs);
        }
    }
    g_print(" %ld |\n", survey_points(&survey) / thousand_runs);
    return true;
}

static bool report_scores(const survey_plan *plan) {
    return report_style(*plan, &pilot_fair, "cautious") &&
           report_style(*plan, &pilot_daring, "lessons");
}

static bool report_clears(const survey_plan *plan) {
    clear_survey survey = survey_clears(plan);
    g_print("| %s |", difficulty_names[plan->difficulty]);
    for (int continues = 0; continues <= SURVEY_NOT_CLEARED; continues++) {
        g_print(" %d |", survey.by_continues[continues]);
    }
    g_print("\n");
    return true;
}

static int misused(const char *cause) {
    g_printerr("pilot: %s\nSee pilot --help.\n", cause);
    return EXIT_USAGE;
}

/* `only` is a difficulty, or -1 for each in turn. */
static int report(const char *command, survey_plan plan, int only) {
    bool (*report_one)(const survey_plan *) = report_stages;
    if (g_str_equal(command, "deaths")) {
        report_one = report_deaths;
        print_head(&plan, "difficulty");
    } else if (g_str_equal(command, "scores")) {
        report_one = report_scores;
        print_head(&plan, "thousands of points (bullets outwitted)");
    } else if (g_str_equal(command, "clears")) {
        report_one = report_clears;
        g_print(
            "| difficulty | no continue | 1 | 2 | 3 | not cleared |\n|---|---|---|---|---|---|\n");
    } else if (!g_str_equal(command, "stages")) {
        return misused("there is no such command");
    }
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        plan.difficulty = rising[i];
        if ((only < 0 || only == rising[i]) && !report_one(&plan)) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

static int record(const char *what, const char *path, uint8_t ship) {
    g_autoptr(GError) error = NULL;
    bool is_demo = g_str_equal(what, "demo");
    int difficulty = 0;
    if (!is_demo &&
        !text_parse_keyword(what, "difficulty", difficulty_names, &difficulty, &error)) {
        return misused(error->message);
    }
    g_autoptr(replay) flight =
        is_demo ? record_demo(&error) : record_game((uint8_t)difficulty, ship, &error);
    if (!flight || !replay_save(flight, path, &error)) {
        g_printerr("pilot: %s: %s\n", what, error->message);
        return EXIT_FAILURE;
    }
    g_print("%s: %u ticks, %u points\n", path, flight->ticks, machine_score());
    return EXIT_SUCCESS;
}

/* Takes the options out of the command line. `difficulty` is left alone if none is given. */
static bool read_options(int *argc, char ***argv, survey_plan *plan, int *difficulty,
                         GError **error) {
    g_autofree char *ship_name = NULL;
    g_autofree char *difficulty_name = NULL;
    g_autofree char *stage_number = NULL;
    gboolean lessons = FALSE;
    const GOptionEntry entries[] = {
        {"ship", 0, 0, G_OPTION_ARG_STRING, (void *)&ship_name, "theta, delta or sigma", "SHIP"},
        {"difficulty", 0, 0, G_OPTION_ARG_STRING, (void *)&difficulty_name, "fly only this", "D"},
        {"stage", 0, 0, G_OPTION_ARG_STRING, (void *)&stage_number, "fly only this", "N"},
        {"lessons", 0, 0, G_OPTION_ARG_NONE, &lessons, "play the lessons", NULL},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("COMMAND");
    g_option_context_set_summary(context, commands_help);
    g_option_context_add_main_entries(context, entries, NULL);
    int ship = SHIP_THETA;
    bool read = g_option_context_parse(context, argc, argv, error) &&
                (!ship_name || text_parse_keyword(ship_name, "ship", ship_names, &ship, error)) &&
                (!difficulty_name || text_parse_keyword(difficulty_name, "difficulty",
                                                        difficulty_names, difficulty, error)) &&
                (!stage_number || text_parse_integer(stage_number, "the stage", 1, stages_count(),
                                                     &plan->stage, error));
    plan->ship = (uint8_t)ship;
    plan->skill = lessons ? &pilot_daring : &pilot_fair;
    return read;
}

int main(int argc, char **argv) {
    machine_insert(&thetawing);
    machine_set_assets(asset_image, asset_image_size);
    g_autoptr(GError) error = NULL;
    survey_plan plan = {.runs = SURVEY_RUNS};
    int difficulty = -1;
    if (!read_options(&argc, &argv, &plan, &difficulty, &error)) {
        return misused(error->message);
    }
    if (argc == 4 && g_str_equal(argv[1], "record")) {
        return record(argv[2], argv[3], plan.ship);
    }
    if (argc < 2 || argc > 3) {
        return misused("give one command, with its arguments");
    }
    if (argc == 3 && !text_parse_integer(argv[2], "RUNS", 1, RUN_LIMIT, &plan.runs, &error)) {
        return misused(error->message);
    }
    return report(argv[1], plan, difficulty);
}
