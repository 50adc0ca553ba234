/* The test pilot's commands. docs/difficulty.md describes them. */
#include "engine/host/asset_image.h"
#include "engine/host/machine.h"
#include "engine/text/output.h"
#include "engine/text/text.h"
#include "game/host/descriptor.h"
#include "game/stages.h"
#include "game/tools/assets/content.h"
#include "game/tools/pilot/record.h"
#include "game/tools/pilot/survey.h"

#include <math.h>
#include <stdlib.h>

enum {
    EXIT_USAGE = 2,
    RUN_LIMIT = 1000
};

static const char commands_help[] =
    "  deaths [RUNS]   deaths per stage and difficulty\n"
    "  clears [RUNS]   the continues that it needs\n"
    "  stages [RUNS]   pace and flicker, and each phase of each fight\n"
    "  scores [RUNS]   points and outwitted bullets, flown with caution and by the lessons\n"
    "  replays FILE... how dense and how busy each replay is\n"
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

/* NULL, with a message, if a run was stuck. */
static game_survey *fly(const survey_plan *plan) {
    g_autoptr(GError) error = NULL;
    game_survey *survey = survey_game(plan, &error);
    if (!survey) {
        g_printerr("pilot: on %s, %s\n", difficulty_names[plan->difficulty], error->message);
    }
    return survey;
}

static bool report_deaths(const survey_plan *plan) {
    g_autoptr(game_survey) survey = fly(plan);
    if (!survey) {
        return false;
    }
    int deaths = 0;
    g_print("| %s |", difficulty_names[plan->difficulty]);
    for (int i = 0; i < stages_count(); i++) {
        if (is_flown(plan, i)) {
            deaths += survey->stages[i].deaths;
            g_print(" %.1f |", (double)survey->stages[i].deaths / survey->runs);
        }
    }
    g_print(" %.1f |\n", (double)deaths / survey->runs);
    return true;
}

static void print_phase(const fight_phase *phase, double runs) {
    double ticks = phase->bullets->len;
    g_print("  %-7s %d: %4.1f s, %.2f deaths, median %3u bullets, a gun waited in %4.1f%%  %s\n",
            phase->is_midboss ? "midboss" : "phase", phase->number + 1,
            ticks / TICKS_PER_SECOND / runs, phase->deaths / runs, fight_median_bullets(phase),
            100.0 * phase->gun_waits / ticks, phase->name);
}

static void print_stage(const game_survey *survey, int index, const char *difficulty) {
    const stage_survey *stage = &survey->stages[index];
    double runs = survey->runs;
    g_print("%s stage %d: %.1f deaths, %.1f%% of sprite lines cut\n", difficulty, index + 1,
            stage->deaths / runs,
            100.0 * (double)stage->flicker.cut / (double)stage->flicker.lines);
    g_print("  %.0f s, %.1f%% of it empty; median %d bullets at the boss; %.1f bombs\n",
            stage->ticks / runs / TICKS_PER_SECOND, 100.0 * stage->empty_ticks / stage->ticks,
            survey_median_boss_bullets(stage, 1), stage->bombs / runs);
    for (guint i = 0; i < survey->phases->len; i++) {
        const fight_phase *phase = survey->phases->pdata[i];
        if (phase->stage == index) {
            print_phase(phase, runs);
        }
    }
}

static bool report_stages(const survey_plan *plan) {
    g_autoptr(game_survey) survey = fly(plan);
    for (int i = 0; survey && i < stages_count(); i++) {
        if (is_flown(plan, i)) {
            print_stage(survey, i, difficulty_names[plan->difficulty]);
        }
    }
    return survey;
}

static bool report_style(survey_plan plan, const pilot_skill *skill, const char *style) {
    plan.skill = skill;
    g_autoptr(game_survey) survey = fly(&plan);
    if (!survey) {
        return false;
    }
    long thousand_runs = 1000L * survey->runs;
    g_print("| %s, %s |", difficulty_names[plan.difficulty], style);
    for (int i = 0; i < stages_count(); i++) {
        if (is_flown(&plan, i)) {
            g_print(" %ld (%d) |", survey->stages[i].points / thousand_runs,
                    survey->stages[i].outwitted / survey->runs);
        }
    }
    g_print(" %ld |\n", survey_points(survey) / thousand_runs);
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

static void print_replay(const game_survey *survey) {
    double most_waits = 0;
    double most_empty = 0;
    for (guint i = 0; i < survey->phases->len; i++) {
        const fight_phase *phase = survey->phases->pdata[i];
        most_waits = fmax(most_waits, 100.0 * phase->gun_waits / phase->bullets->len);
    }
    for (int i = 0; i < stages_count(); i++) {
        const stage_survey *stage = &survey->stages[i];
        most_empty = fmax(most_empty, 100.0 * stage->empty_ticks / MAX(stage->ticks, 1));
    }
    g_print("| %s | %s | %ld | %d | %d | %.1f%% | %.1f%% |\n",
            difficulty_names[game_setup.difficulty], ship_names[game_setup.ship],
            survey_points(survey), run.lives,
            survey_median_boss_bullets(survey->stages, stages_count()), most_waits, most_empty);
}

static int report_replays(char **paths) {
    g_print("| difficulty | ship | points | ships left | bullets in the median boss tick "
            "| a gun waited, in the worst phase | empty ticks, in the worst stage |\n"
            "|---|---|--:|--:|--:|--:|--:|\n");
    for (; *paths; paths++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(replay) flight = replay_load(*paths, &error);
        if (!flight) {
            g_printerr("pilot: %s\n", error->message);
            return EXIT_FAILURE;
        }
        g_autoptr(game_survey) survey = survey_replay(flight);
        print_replay(survey);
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
    g_autoptr(replay) flight = NULL;
    if (output_claim(path, OUTPUT_REPLAY, &error)) {
        flight = is_demo ? record_demo(&error) : record_game((uint8_t)difficulty, ship, &error);
    }
    if (!flight || !replay_save(flight, path, &error)) {
        g_printerr("pilot: %s: %s\n", what, error->message);
        return EXIT_FAILURE;
    }
    g_print("%s: %u ticks, %u points\n", path, flight->ticks, machine_score());
    return EXIT_SUCCESS;
}

/* The image lasts until the program ends. */
static bool use_mod(const char *folder, GError **error) {
    static GBytes *image;
    g_autoptr(content) compiled = content_compile(DATA_FOLDER, folder, CONTENT_IN_USE);
    if (!compiled->image) {
        g_propagate_error(error, g_steal_pointer(&compiled->mistakes));
        return false;
    }
    image = g_steal_pointer(&compiled->image);
    machine_set_assets(g_bytes_get_data(image, NULL), g_bytes_get_size(image));
    return true;
}

/* Takes the options out of the command line. `difficulty` is left alone if none is given. */
static bool read_options(int *argc, char ***argv, survey_plan *plan, int *difficulty,
                         GError **error) {
    g_autofree char *ship_name = NULL;
    g_autofree char *difficulty_name = NULL;
    g_autofree char *stage_number = NULL;
    g_autofree char *mod = NULL;
    gboolean lessons = FALSE;
    gboolean ace = FALSE;
    const GOptionEntry entries[] = {
        {"ship", 0, 0, G_OPTION_ARG_STRING, (void *)&ship_name, "theta, delta or sigma", "SHIP"},
        {"difficulty", 0, 0, G_OPTION_ARG_STRING, (void *)&difficulty_name, "fly only this", "D"},
        {"stage", 0, 0, G_OPTION_ARG_STRING, (void *)&stage_number, "fly only this", "N"},
        {"lessons", 0, 0, G_OPTION_ARG_NONE, &lessons, "play the lessons", NULL},
        {"ace", 0, 0, G_OPTION_ARG_NONE, &ace, "fly as record does, going back at each death",
         NULL},
        {"mod", 0, 0, G_OPTION_ARG_FILENAME, (void *)&mod, "lay this folder over data/", "DIR"},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("COMMAND");
    g_option_context_set_summary(context, commands_help);
    g_option_context_add_main_entries(context, entries, NULL);
    int ship = SHIP_THETA;
    bool read =
        g_option_context_parse(context, argc, argv, error) && (!mod || use_mod(mod, error)) &&
        (!ship_name || text_parse_keyword(ship_name, "ship", ship_names, &ship, error)) &&
        (!difficulty_name ||
         text_parse_keyword(difficulty_name, "difficulty", difficulty_names, difficulty, error)) &&
        (!stage_number ||
         text_parse_integer(stage_number, "the stage", 1, stages_count(), &plan->stage, error));
    plan->ship = (uint8_t)ship;
    plan->skill = ace ? &pilot_ace : lessons ? &pilot_daring : &pilot_fair;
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
    bool is_replays = argc > 2 && g_str_equal(argv[1], "replays");
    if (argc < 2 || (argc > 3 && !is_replays)) {
        return misused("give one command, with its arguments");
    }
    if (argc == 3 && !is_replays &&
        !text_parse_integer(argv[2], "RUNS", 1, RUN_LIMIT, &plan.runs, &error)) {
        return misused(error->message);
    }
    int status = is_replays ? report_replays(argv + 2) : report(argv[1], plan, difficulty);
    if (!output_flush(&error)) {
        g_printerr("pilot: %s\n", error->message);
        return EXIT_FAILURE;
    }
    return status;
}
