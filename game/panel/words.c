#include "game/panel/words.h"

#include "engine/aim/analysis/names.h"

#include <stdarg.h>
#include <stdio.h>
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

__attribute__((format(printf, 1, 2))) static lab_phrase say(const char *format, ...) {
    lab_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *lab_words_idea(const lab_reading *reading) {
    const char *idea = lab_is_own(reading->method)
                           ? "Your own method, read from its file for every target on the screen."
                           : ideas[reading->method];
    return idea ? idea : aim_summaries[reading->method];
}

static lab_phrase ratio_working(bool rounds) {
    int longer = MAX(abs(lab.aim_dx), abs(lab.aim_dy));
    int shorter = MIN(abs(lab.aim_dx), abs(lab.aim_dy));
    if (longer == 0) {
        return say("no distance: it fires to the right");
    }
    double steps = 4.0 * shorter / longer;
    if (!rounds) {
        return say("%d ÷ %d × 4 = %.2f, not rounded", shorter, longer, steps);
    }
    /* A half rounds upwards, so the sign matters. */
    int signed_shorter = abs(lab.aim_dx) >= abs(lab.aim_dy) ? lab.aim_dy : lab.aim_dx;
    double rounded = fabs(floor(copysign(steps, signed_shorter) + 0.5));
    return say("%d ÷ %d × 4 = %.2f, rounded to %.0f", shorter, longer, steps, rounded);
}

lab_phrase lab_words_working(const lab_reading *reading) {
    const aim_grid *grid = reading->grid;
    if (grid) {
        return say("cell (%d, %d) gives arrow %d of %d", aim_grid_column(grid, lab.aim_dx),
                   aim_grid_row(grid, lab.aim_dy), aim_grid_direction(grid, lab.aim_dx, lab.aim_dy),
                   grid->directions);
    }
    if (lab_is_own(reading->method)) {
        return say("your answer for (%d, %d)", lab.aim_dx, lab.aim_dy);
    }
    switch (reading->method) {
    case AIM_RATIO:
    case AIM_RATIO_FINE:
        return ratio_working(reading->method == AIM_RATIO);
    case AIM_PYTHAGORAS:
        return say("(%d, %d) ÷ distance %.0f", lab.aim_dx, lab.aim_dy,
                   hypot(lab.aim_dx, lab.aim_dy));
    case AIM_RANDOM:
        return say("chance gives direction %d of 32", lab.chance / AIM_LANE);
    default: {
        aim_request request = {.dx = lab.aim_dx, .dy = lab.aim_dy, .method = reading->method};
        return say("(%d, %d) gives direction %d of 256", lab.aim_dx, lab.aim_dy,
                   aim_toward(&request));
    }
    }
}

lab_phrase lab_words_verdict(const lab_reading *reading) {
    lab_phrase aim = reading->shot.miss >= NOTICEABLE_MISS
                         ? say("aims %.0f px off", reading->shot.miss)
                         : say("aims true");
    return reading->speed_excess >= NOTICEABLE_EXCESS
               ? say("%s, %.0f%% too fast", aim.text, reading->speed_excess)
               : say("%s, at the right speed", aim.text);
}
