/* thetawing lab: the Aim Lab in a window, or unseen into a file. */
#include "engine/aim/analysis/names.h"
#include "engine/host/machine.h"
#include "engine/sdl/play.h"
#include "engine/text/output.h"
#include "game/desktop/commands/aim/options.h"
#include "game/desktop/commands/commands.h"
#include "game/desktop/lab/export.h"
#include "game/desktop/lab/lab_window.h"
#include "game/desktop/lab/paint.h"
#include "game/desktop/lab/screen.h"
#include "game/game.h"
#include "game/panel/reading.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_TICKS = 200,
    MOST_TICKS = 1000000,
    LEAST_WIDTH = 320,
    MOST_WIDTH = 3840
};

typedef struct {
    const char *methods, *turret, *target, *path, *speed, *lead, *homing;
    const char *show, *heat, *cell, *directions;
    const char *screenshot, *csv, *gif, *benchmark, *ticks, *width;
    custom_words own;
} lab_words;

static const game_setup_state lab_setup = {.start = START_LAB};

/* A list has one word at least, so that an empty one is refused like any unknown word. */
static GStrv split_list(const char *list) {
    GStrv words = g_strsplit(*list ? list : " ", ",", -1);
    for (char **word = words; *word; word++) {
        g_strstrip(*word);
    }
    return words;
}

/* The own method takes the place of one that has no workings to draw, and that is not asked for. */
static uint8_t place_for_own(const int *methods) {
    static const uint8_t plain[LAB_ENTRANTS] = {AIM_ATAN2, AIM_RANDOM, AIM_PYTHAGORAS,
                                                AIM_LOGTABLE};
    unsigned asked = 0;
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        asked |= 1U << methods[entrant];
    }
    int choice = 0;
    while (choice < LAB_ENTRANTS - 1 && (asked >> plain[choice] & 1)) {
        choice++;
    }
    return plain[choice];
}

/* With --custom, the own method comes last unless the list names it. */
static void set_methods(const char *list) {
    enum {
        OWN = LAB_NO_METHOD + 1
    };
    const char *choices[AIM_METHOD_COUNT + 2] = {[AIM_METHOD_COUNT] = lab_own.name};
    memcpy((void *)choices, (const void *)aim_names, AIM_METHOD_COUNT * sizeof *choices);
    g_auto(GStrv) names = split_list(list);
    guint count = g_strv_length(names);
    if (count > LAB_ENTRANTS) {
        cli_usage_error("--methods takes at most %d methods, not %u", LAB_ENTRANTS, count);
    }
    int methods[LAB_ENTRANTS];
    unsigned named = 0;
    for (guint entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        methods[entrant] = LAB_NO_METHOD;
        if (entrant < count) {
            int choice = cli_choice("--methods", names[entrant], choices);
            methods[entrant] = choice == AIM_METHOD_COUNT ? OWN : choice;
            if (named >> methods[entrant] & 1) {
                cli_usage_error("--methods names '%s' twice", names[entrant]);
            }
            named |= 1U << methods[entrant];
        }
    }
    if (lab_own.velocities && !(named >> OWN & 1)) {
        if (count == LAB_ENTRANTS) {
            cli_usage_error("--methods leaves no place for --custom: name at most %d",
                            LAB_ENTRANTS - 1);
        }
        methods[count] = OWN;
    }
    lab_own.in_place_of = place_for_own(methods);
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        lab_set((uint8_t)(LAB_METHOD + entrant),
                methods[entrant] == OWN ? lab_own.in_place_of : (uint8_t)methods[entrant]);
    }
}

static void set_place(const char *option, const char *pair, void (*place)(int16_t, int16_t)) {
    g_auto(GStrv) numbers = split_list(pair);
    if (g_strv_length(numbers) != 2) {
        cli_usage_error("%s takes X,Y, such as 128,96, not '%s'", option, pair);
    }
    place((int16_t)cli_number(option, numbers[0], LAB_MARGIN, VDP_WIDTH - LAB_MARGIN),
          (int16_t)cli_number(option, numbers[1], LAB_MARGIN, VDP_HEIGHT - LAB_MARGIN));
}

static void set_up_arena(const lab_words *words) {
    if (words->methods || lab_own.velocities) {
        set_methods(words->methods ? words->methods : "ratio,radar");
    }
    if (words->path) {
        lab_set(LAB_PATH, (uint8_t)cli_choice("--path", words->path, lab_path_names));
    }
    if (words->turret) {
        set_place("--turret", words->turret, lab_place_turret);
    }
    if (words->target && lab.settings[LAB_PATH] >= LAB_LINE) {
        cli_usage_error("--target needs --path flown or still, not '%s'", words->path);
    }
    if (words->target) {
        set_place("--target", words->target, lab_place_target);
    }
    if (words->speed) {
        lab_set(LAB_SPEED, (uint8_t)cli_number("--speed", words->speed, 1, LAB_TOP_SPEED));
    }
    lab_set(LAB_LEAD, words->lead != NULL);
    lab_set(LAB_HOMING, words->homing != NULL);
}

static void set_overlays(lab_view *view, const char *list) {
    static const char *const names[] = {"lines", "trails", "workings", "ring", "none", NULL};
    g_auto(GStrv) words = split_list(list);
    memset(view->shown, false, sizeof view->shown);
    for (char **word = words; *word; word++) {
        int choice = cli_choice("--show", *word, names);
        if (choice < OVERLAY_COUNT) {
            view->shown[choice] = true;
        }
    }
}

static void set_heat(lab_view *view, const char *name) {
    const char *firing[LAB_ENTRANTS + 1] = {0};
    for (int entrant = 0; entrant < lab_entrants_on(); entrant++) {
        firing[entrant] = lab_method_name(view->methods[entrant]);
    }
    view->heat_entrant = cli_choice("--heat", name, firing);
}

static void set_radar(lab_view *view, const lab_words *words) {
    static const char *const cells[] = {"1", "2", "4", "8", "16", "32", "64", NULL};
    static const char *const directions[] = {"8", "16", "32", "64", "128", "256", NULL};
    int entrant = lab_view_radar_entrant(view);
    if (entrant == NO_ENTRANT) {
        cli_usage_error("--cell and --directions need a radar among the methods");
    }
    aim_grid grid = view->grids[entrant];
    if (words->cell) {
        grid.cell = VIEW_SMALLEST_CELL << cli_choice("--cell", words->cell, cells);
    }
    if (words->directions) {
        grid.directions = VIEW_FEWEST_DIRECTIONS
                          << cli_choice("--directions", words->directions, directions);
    }
    lab_view_resize_radar(view, entrant, grid.cell, grid.directions);
}

static void set_up_view(lab_view *view, const lab_words *words) {
    if (words->show) {
        set_overlays(view, words->show);
    }
    if (words->heat) {
        set_heat(view, words->heat);
    }
    if (words->cell || words->directions) {
        set_radar(view, words);
    }
}

static bool run_unseen(lab_view *view, const lab_words *words, GError **error) {
    long ticks = words->ticks ? cli_number("--ticks", words->ticks, 1, MOST_TICKS) : USUAL_TICKS;
    int width = words->width ? (int)cli_number("--width", words->width, LEAST_WIDTH, MOST_WIDTH)
                             : PANEL_WIDTH;
    if (!output_claim(words->csv, OUTPUT_CSV, error) ||
        !output_claim(words->screenshot, OUTPUT_PNG, error) ||
        !output_claim(words->gif, OUTPUT_GIF, error)) {
        return false;
    }
    lab_run_ticks(view, ticks);
    return (!words->csv || lab_save_csv(view, words->csv, error)) &&
           (!words->screenshot || lab_save_png(view, width, words->screenshot, error)) &&
           (!words->gif || lab_save_tour(view, width, words->gif, error)) &&
           (!words->benchmark || lab_paint_benchmark(view, width, error));
}

/* Takes the view over if the window opens. */
static bool open_window(lab_view **view, const lab_words *words, GError **error) {
    if (words->ticks || words->width) {
        cli_usage_error("--ticks and --width need --screenshot, --csv or --gif");
    }
    g_autoptr(desktop_state) desktop = desktop_open(0, false, error);
    play_state game;
    if (!desktop || !play_begin(&game, desktop, &lab_setup, NULL, error)) {
        return false;
    }
    set_up_arena(words); /* again, because play has powered the machine on afresh */
    game.overlay = lab_window_open(desktop, g_steal_pointer(view));
    while (!desktop->quit) {
        play_frame(&game, desktop_wait(desktop));
        desktop_present(desktop);
    }
    return play_end(&game, error);
}

int command_lab(int argc, const char **argv) {
    lab_words words = {0};
    const cli_option options[] = {
        {"methods", "A,B", "up to four methods (ratio,radar)", &words.methods},
        {"turret", "X,Y", "where the turret stands", &words.turret},
        {"target", "X,Y", "where the ship starts", &words.target},
        {"path", "PATH", "flown, still, line, circle or zigzag", &words.path},
        {"speed", "N", "of the bullets, 1 to 4 pixels a tick (4)", &words.speed},
        {"lead", NULL, "aim at where the ship will be", &words.lead},
        {"homing", NULL, "bullets turn towards the ship", &words.homing},
        {"show", "A,B", "overlays: lines, trails, workings, ring, none", &words.show},
        {"heat", "METHOD", "show the heat map of one of the methods", &words.heat},
        {"cell", "N", "the radar's cell size in pixels", &words.cell},
        {"directions", "N", "the radar's direction count", &words.directions},
        {"screenshot", "FILE.png", "save a picture, and open no window", &words.screenshot},
        {"csv", "FILE.csv", "save the counts, and open no window", &words.csv},
        {"gif", "FILE.gif", "save an animated tour, and open no window", &words.gif},
        {"benchmark", NULL, "time the panel with every overlay on", &words.benchmark},
        {"ticks", "N", "ticks to run before saving (200)", &words.ticks},
        {"width", "N", "of a saved picture, in pixels (1280)", &words.width},
        CUSTOM_OPTIONS(words.own),
        {0}};
    cli_parse("lab", argc, argv, options, NULL);
    g_autofree aim_custom *custom = aim_option_custom(&words.own);
    if (custom) {
        lab_own = (lab_own_method){custom->velocities, &custom->cost, AIM_CUSTOM_NAME, 0};
    }

    machine_power_on(&lab_setup);
    set_up_arena(&words);
    g_autoptr(lab_view) view = lab_view_new();
    set_up_view(view, &words);

    g_autoptr(GError) error = NULL;
    bool unseen = words.screenshot || words.csv || words.gif || words.benchmark;
    bool done = unseen ? run_unseen(view, &words, &error) : open_window(&view, &words, &error);
    return done ? EXIT_SUCCESS : cli_fail(error);
}
