#include "tests/lab/figures.h"

#include "tests/support/scratch.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LAST_PLACE 0.0051 /* the CSV has two decimals */

int run_thetawing(const char *arguments, char **output, char **errors) {
    g_autofree char *program = g_shell_quote(BUILD_DIR "/thetawing");
    g_autofree char *line = g_strdup_printf(
        "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER %s %s", program, arguments);
    return run_command(line, output, errors);
}

const char *csv_field(const char *path, int row, const char *column) {
    g_auto(GStrv) lines = g_strsplit(read_whole(path), "\n", -1);
    assert_true(row + 1 < (int)g_strv_length(lines));
    g_auto(GStrv) names = g_strsplit(lines[0], ",", -1);
    g_auto(GStrv) fields = g_strsplit(lines[row + 1], ",", -1);
    assert_int_equal(g_strv_length(fields), g_strv_length(names));
    for (int index = 0; names[index]; index++) {
        if (g_str_equal(names[index], column)) {
            return g_intern_string(fields[index]);
        }
    }
    fail_msg("no column is called %s", column);
    return "";
}

double csv_number(const char *path, int row, const char *column) {
    const char *field = csv_field(path, row, column);
    assert_string_not_equal(field, "");
    return g_ascii_strtod(field, NULL);
}

void assert_row_agrees_with_dump(const char *path, int row, const char *method, int dx, int dy,
                                 int speed) {
    assert_string_equal(csv_field(path, row, "method"), method);
    assert_int_equal((int)csv_number(path, row, "dx"), dx);
    assert_int_equal((int)csv_number(path, row, "dy"), dy);

    g_autofree char *arguments = g_strdup_printf("aim dump %s --speed %d", method, speed);
    g_autofree char *dump = NULL;
    assert_int_equal(run_thetawing(arguments, &dump, NULL), 0);
    g_autofree char *line = g_strdup_printf("\n%d,%d,%s,%s\n", dx, dy, csv_field(path, row, "vx"),
                                            csv_field(path, row, "vy"));
    if (!strstr(dump, line)) {
        fail_msg("%s has no line %s", arguments, line + 1);
    }

    double vx = csv_number(path, row, "vx") / 256;
    double vy = csv_number(path, row, "vy") / 256;
    double error = fabs(remainder(atan2(vy, vx) - atan2(dy, dx), 2 * G_PI));
    assert_near(csv_number(path, row, "angle_error"), (error * 180 / G_PI), LAST_PLACE);
    assert_near(csv_number(path, row, "miss"), (hypot(dx, dy) * sin(error)), LAST_PLACE);
    assert_near(csv_number(path, row, "speed"), hypot(vx, vy), LAST_PLACE);
}
