/* Ratio's workings: the right triangle, its longer side cut into four steps, and the shorter side
 * measured in the same steps and rounded. */
#include "game/desktop/lab/page.h"
#include "game/desktop/lab/reading.h"

#include <math.h>
#include <stdlib.h>

enum {
    STEPS = 4,
    NOTCH = 6,
    SHORTEST_LABELLED_SIDE = 32 /* pixels */
};

static int ratio_lane(const lab_view *view) {
    for (int lane = 0; lane < LAB_LANES; lane++) {
        if (view->methods[lane] == AIM_RATIO || view->methods[lane] == AIM_RATIO_FINE) {
            return lane;
        }
    }
    return NO_LANE;
}

/* A side from `from` along the unit vector `along`, with a notch at every step. */
static void draw_ruler(cairo_t *cr, point from, point along, double length, double step) {
    point across = {along.y, along.x};
    pen_line(cr, from, point_along(from, along, length), 2);
    for (int notch = 0; notch <= STEPS && notch * step <= length + step / 2; notch++) {
        point at = point_along(from, along, notch * step);
        pen_line(cr, point_along(at, across, -NOTCH), point_along(at, across, NOTCH), 2);
    }
}

void lab_draw_triangle(const lab_view *view, cairo_t *cr, lab_labels *labels) {
    int lane = ratio_lane(view);
    int longer = MAX(abs(lab.aim_dx), abs(lab.aim_dy));
    int shorter = MIN(abs(lab.aim_dx), abs(lab.aim_dy));
    if (lane == NO_LANE || longer == 0) {
        return;
    }
    bool wide = abs(lab.aim_dx) >= abs(lab.aim_dy);
    point across = {lab.aim_dx < 0 ? -1 : 1, 0};
    point down = {0, lab.aim_dy < 0 ? -1 : 1};
    point long_way = wide ? across : down;
    point short_way = wide ? down : across;
    point corner = point_along(turret_on_page(), long_way, longer * PAGE_ZOOM);
    double step = (double)longer * PAGE_ZOOM / STEPS;
    point velocity = lab_read(view, lane).velocity;
    double taken = fabs(wide ? velocity.y : velocity.x) * STEPS / lab.settings[LAB_SPEED];

    ink colour = lane_ink(lane);
    pen_ink(cr, colour, 0.85);
    draw_ruler(cr, turret_on_page(), long_way, longer * PAGE_ZOOM, step);
    draw_ruler(cr, corner, short_way, shorter * PAGE_ZOOM, step);
    pen_dot(cr, point_along(corner, short_way, taken * step), 6);
    if (longer < SHORTEST_LABELLED_SIDE) {
        return;
    }

    /* Labels stand outside the triangle. */
    lab_labels_add(labels, cr, point_along(corner, long_way, -step),
                   (point){-short_way.x, -short_way.y}, colour, "4 steps");
    point middle = point_along(corner, short_way, shorter * PAGE_ZOOM / 2.0);
    double exact = (double)STEPS * shorter / longer;
    if (view->methods[lane] == AIM_RATIO) {
        lab_labels_add(labels, cr, middle, long_way, colour, "%.2f steps, rounded to %.0f", exact,
                       taken);
    } else {
        lab_labels_add(labels, cr, middle, long_way, colour, "%.2f steps, not rounded", exact);
    }
}
