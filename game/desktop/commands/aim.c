/* thetawing aim, and its smaller sub-commands. */
#include "engine/aim/analysis/grid.h"
#include "engine/aim/analysis/names.h"
#include "engine/aim/analysis/shot.h"
#include "game/desktop/commands/aim/pictures.h"
#include "game/desktop/commands/commands.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int list(int argc, const char **argv) {
    cli_parse("aim list", argc, argv, NULL, NULL);
    for (int method = 0; method < AIM_METHOD_COUNT; method++) {
        printf("%-*s %s\n", AIM_NAME_SIZE, aim_names[method], aim_summaries[method]);
    }
    return EXIT_SUCCESS;
}

static uint8_t read_speed(const char *word) {
    double exact = cli_real("--speed", word, 1.0 / AIM_PIXEL, (double)UINT8_MAX / AIM_PIXEL);
    double speed = round(exact * AIM_PIXEL);
    if (speed != exact * AIM_PIXEL) {
        cli_warn("speeds go in steps of 1/16 pixel: using %g", speed / AIM_PIXEL);
    }
    return (uint8_t)speed;
}

static int dump(int argc, const char **argv) {
    const char *name = NULL;
    const char *pixels = "4";
    const cli_option options[] = {{"speed", "PIXELS", "pixels a tick (default 4)", &pixels}, {0}};
    cli_parse("aim dump", argc, argv, options, (const cli_operand[]){{"METHOD", &name}, {0}});
    uint8_t method = (uint8_t)cli_choice("METHOD", name, aim_names);
    uint8_t speed = read_speed(pixels);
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
    const char *name = NULL;
    const char *path = NULL;
    const cli_operand operands[] = {{"METHOD", &name}, {"FILE.png", &path}, {0}};
    cli_parse("aim picture", argc, argv, NULL, operands);
    uint8_t method = (uint8_t)cli_choice("METHOD", name, aim_names);
    g_autoptr(GError) error = NULL;
    return pictures_save_method(method, path, &error) ? EXIT_SUCCESS : cli_fail(error);
}

int command_aim(int argc, const char **argv) {
    static const cli_command commands[] = {
        {"list", list, "name the methods"},
        {"dump", dump, "print a method's velocity for every target, as CSV"},
        {"report", command_aim_report, "compare the methods' accuracy and cost on a Z80"},
        {"table", command_aim_table, "print a radar table and its lookup for another game"},
        {"sweep", sweep, "compare radar grids by cell size and direction count"},
        {"picture", picture, "draw how a method divides the screen"},
        {0},
    };
    return cli_dispatch("thetawing aim", commands, argc, argv);
}
