#include "game/desktop/lab/words.h"

#include "engine/aim/analysis/names.h"

#include <math.h>
#include <stdlib.h>

#define NOTICEABLE_MISS 1.0   /* pixels */
#define NOTICEABLE_EXCESS 1.0 /* per cent */

static const char *const ideas[AIM_METHOD_COUNT] = {
    [AIM_RATIO] = "Goes 4 steps along the longer side, and rounds the shorter to whole steps. "
                  "Diagonals come out too fast.",
    [AIM_RATIO_FINE] = "Like ratio, but keeps the fraction. It aims well, and diagonals are still "
                       "too fast.",
    [AIM_PYTHAGORAS] = "Divides by the true distance. It aims well at an even speed, but needs a "
                       "square root.",
    [AIM_RADAR] = "Looks up a ready-made arrow in the grid cell that holds the ship. Every "
                  "direction has the same speed.",
    [AIM_RADAR_QUARTER] = "Radar with a quarter of the grid: it mirrors the ship into that "
                          "quarter, and the arrow back out.",
    [AIM_RADAR_FINE] = "The quarter grid with small cells and many arrows. A larger table buys a "
                       "better aim.",
    [AIM_RADAR_EXACT] = "A cell for every pixel, so only the arrows are rounded. The table is "
                        "huge, the look-up quick.",
    [AIM_LOGTABLE] = "Finds the slope by subtracting two logarithms, then looks its angle up in a "
                     "small table.",
    [AIM_ATAN2] = "The textbook way, in floating point. One shot takes a Z80 several whole frames.",
    [AIM_RANDOM] = "Does not aim at all. Any method worth its cycles must beat this.",
};

char *lab_words_idea(const lab_reading *reading) {
    const char *idea = lab_is_own(reading->method)
                           ? "Your own method, read from its file for every target on the screen."
                           : ideas[reading->method];
    return g_strdup(idea ? idea : aim_summaries[reading->method]);
}

static char *ratio_working(bool rounds) {
    int longer = MAX(abs(lab.aim_dx), abs(lab.aim_dy));
    int shorter = MIN(abs(lab.aim_dx), abs(lab.aim_dy));
    if (longer == 0) {
        return g_strdup("no distance: it fires to the right");
    }
    double steps = 4.0 * shorter / longer;
    if (!rounds) {
        return g_strdup_printf("%d ÷ %d × 4 = %.2f, not rounded", shorter, longer, steps);
    }
    /* A half rounds upwards, so the sign matters. */
    int signed_shorter = abs(lab.aim_dx) >= abs(lab.aim_dy) ? lab.aim_dy : lab.aim_dx;
    double rounded = fabs(floor(copysign(steps, signed_shorter) + 0.5));
    return g_strdup_printf("%d ÷ %d × 4 = %.2f, rounded to %.0f", shorter, longer, steps, rounded);
}

char *lab_words_working(const lab_reading *reading) {
    const aim_grid *grid = reading->grid;
    if (grid) {
        return g_strdup_printf("cell (%d, %d) gives arrow %d of %d",
                               aim_grid_column(grid, lab.aim_dx), aim_grid_row(grid, lab.aim_dy),
                               aim_grid_direction(grid, lab.aim_dx, lab.aim_dy), grid->directions);
    }
    if (lab_is_own(reading->method)) {
        return g_strdup_printf("your answer for (%d, %d)", lab.aim_dx, lab.aim_dy);
    }
    switch (reading->method) {
    case AIM_RATIO:
    case AIM_RATIO_FINE:
        return ratio_working(reading->method == AIM_RATIO);
    case AIM_PYTHAGORAS:
        return g_strdup_printf("(%d, %d) ÷ distance %.0f", lab.aim_dx, lab.aim_dy,
                               hypot(lab.aim_dx, lab.aim_dy));
    case AIM_RANDOM:
        return g_strdup_printf("chance gives direction %d of 32", lab.chance / AIM_LANE);
    default: {
        aim_request request = {.dx = lab.aim_dx, .dy = lab.aim_dy, .method = reading->method};
        return g_strdup_printf("(%d, %d) gives direction %d of 256", lab.aim_dx, lab.aim_dy,
                               aim_toward(&request));
    }
    }
}

char *lab_words_verdict(const lab_reading *reading) {
    GString *text = g_string_new("aims true");
    if (reading->shot.miss >= NOTICEABLE_MISS) {
        g_string_printf(text, "aims %.0f px off", reading->shot.miss);
    }
    if (reading->speed_excess >= NOTICEABLE_EXCESS) {
        g_string_append_printf(text, ", %.0f%% too fast", reading->speed_excess);
    } else {
        g_string_append(text, ", at the right speed");
    }
    return g_string_free(text, FALSE);
}
