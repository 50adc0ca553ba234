/* thetawing aim, and its smaller sub-commands. */
#include "engine/aim/analysis/grid.h"
#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/shot.h"
#include "engine/aim/kit/source.h"
#include "engine/text/output.h"
#include "game/desktop/commands/aim/options.h"
#include "game/desktop/commands/aim/pictures.h"
#include "game/desktop/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>

static int list(int argc, const char **argv) {
    cli_parse("aim list", argc, argv, NULL, NULL);
    for (int method = 0; method < AIM_METHOD_COUNT; method++) {
        printf("%-*s %s\n", AIM_NAME_SIZE, aim_names[method], aim_summaries[method]);
    }
    return EXIT_SUCCESS;
}

static int dump(int argc, const char **argv) {
    const char *name = NULL;
    const char *pixels = "4";
    const cli_option options[] = {{"speed", "PIXELS", "pixels a tick (default 4)", &pixels}, {0}};
    cli_parse("aim dump", argc, argv, options, (const cli_operand[]){{"METHOD", &name}, {0}});
    uint8_t method = (uint8_t)cli_choice("METHOD", name, aim_names);
    uint8_t speed = aim_option_speed(pixels);
    puts("dx,dy,vx,vy");
    for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
        for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
            aim_velocity velocity = aim_sample(method, dx, dy, speed);
            printf("%d,%d,%d,%d\n", dx, dy, AIM_VX(velocity), AIM_VY(velocity));
        }
    }
    return EXIT_SUCCESS;
}

static int sweep(int argc, const char **argv) {
    static const int cells[] = {32, 16, 8, 4, 2, 1};
    static const int directions[] = {16, 32, 64, 128, 256};
    cli_parse("aim sweep", argc, argv, NULL, NULL);
    puts("Mean (worst) miss in pixels of a quarter grid, by cell size and directions.\n");
    printf("| cell | bytes |");
    for (size_t d = 0; d < G_N_ELEMENTS(directions); d++) {
        printf(" %12d |", directions[d]);
    }
    printf("\n|-----:|------:|");
    for (size_t d = 0; d < G_N_ELEMENTS(directions); d++) {
        printf("-------------:|");
    }
    for (size_t c = 0; c < G_N_ELEMENTS(cells); c++) {
        aim_grid grid = {.cell = cells[c], .quarter = true};
        printf("\n| %4d | %5d |", grid.cell, aim_grid_bytes(&grid));
        for (size_t d = 0; d < G_N_ELEMENTS(directions); d++) {
            grid.directions = directions[d];
            aim_summary summary = aim_summarise(aim_grid_shooter, &grid);
            printf(" %5.2f (%4.1f) |", summary.mean_miss, summary.worst_miss);
        }
    }
    putchar('\n');
    return EXIT_SUCCESS;
}

static int picture(int argc, const char **argv) {
    const char *first = NULL;
    const char *second = "";
    custom_words own = {0};
    const cli_option options[] = {CUSTOM_OPTIONS(own), {0}};
    const cli_operand operands[] = {{"METHOD", &first}, {"FILE.png", &second}, {0}};
    cli_parse("aim picture", argc, argv, options, operands);
    /* With --custom the method may be left out. */
    const char *path = *second != '\0' || !own.file ? second : first;
    if (*path == '\0') {
        cli_usage_error("aim picture needs FILE.png");
    }
    if (own.file && path == second) {
        cli_choice("with --custom, METHOD", first, (const char *[]){AIM_CUSTOM_NAME, NULL});
    }
    uint8_t method = own.file ? 0 : (uint8_t)cli_choice("METHOD", first, aim_names);
    g_autofree aim_custom *custom = aim_option_custom(&own);
    g_autoptr(GError) error = NULL;
    bool saved = output_claim(path, OUTPUT_PNG, &error) &&
                 pictures_save_method(method, custom, path, &error);
    return saved ? EXIT_SUCCESS : cli_fail(error);
}

static int source(int argc, const char **argv) {
    const char *name = NULL, *velocity = NULL, *speed = NULL;
    const cli_option options[] = {
        {"velocity", NULL, "add the routine from a direction to a velocity at any speed",
         &velocity},
        {"speed", "PIXELS", "for radar or logtable: a quicker velocity at this one speed", &speed},
        {0}};
    cli_parse("aim source", argc, argv, options, (const cli_operand[]){{"METHOD", &name}, {0}});
    uint8_t method = (uint8_t)cli_choice("METHOD", name, aim_names);
    if (!aim_method_has_routine(method)) {
        cli_usage_error("%s is the C library's, and has no assembly: radar-exact gives its answers",
                        aim_names[method]);
    }
    if (speed && !aim_method_has_fixed_routine(method)) {
        cli_usage_error(
            "--speed needs radar or logtable, not %s: use --velocity, or aim table --speed",
            aim_names[method]);
    }
    g_autoptr(aim_routine) routine = speed ? aim_routine_at_speed(method, aim_option_speed(speed))
                                           : aim_routine_of_method(method, velocity != NULL);
    g_autofree char *text = aim_routine_source(routine, SYNTAX_ZILOG, "");
    fputs(text, stdout);
    return EXIT_SUCCESS;
}

int command_aim(int argc, const char **argv) {
    static const cli_command commands[] = {
        {"list", list, "name the methods"},
        {"dump", dump, "print a method's velocity for every target, as CSV"},
        {"report", command_aim_report, "compare the methods' accuracy and cost on a Z80"},
        {"choose", command_aim_choose, "list the best methods and radars that fit a budget"},
        {"source", source, "print a method as one file of Z80 assembly"},
        {"table", command_aim_table, "print a radar table and its lookup for another game"},
        {"sweep", sweep, "compare radar grids by cell size and direction count"},
        {"picture", picture, "draw how a method divides the screen"},
        {0},
    };
    return cli_dispatch("thetawing aim", commands, argc, argv);
}
