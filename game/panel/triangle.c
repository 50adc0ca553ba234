/* Ratio's workings: the right triangle, its longer side cut into four steps, and the shorter side
 * measured in the same steps and rounded. */
#include "game/panel/parts.h"
#include "game/panel/reading.h"

#include <math.h>
#include <stdlib.h>

enum {
    STEPS = 4,
    NOTCH = 6,
    SHORTEST_LABELLED_SIDE = 32 /* pixels */
};

static int ratio_entrant(const lab_view *view) {
    for (int entrant = 0; entrant < LAB_ENTRANTS; entrant++) {
        if (view->methods[entrant] == AIM_RATIO || view->methods[entrant] == AIM_RATIO_FINE) {
            return entrant;
        }
    }
    return NO_ENTRANT;
}

/* A side from `from` along the unit vector `along`, with a notch at every step. */
static void draw_ruler(point from, point along, double length, double step) {
    point across = {along.y, along.x};
    pen_line(from, point_along(from, along, length), 2);
    for (int notch = 0; notch <= STEPS && notch * step <= length + step / 2; notch++) {
        point at = point_along(from, along, notch * step);
        pen_line(point_along(at, across, -NOTCH), point_along(at, across, NOTCH), 2);
    }
}

void lab_draw_triangle(const lab_view *view, lab_labels *labels) {
    int entrant = ratio_entrant(view);
    int longer = MAX(abs(lab.aim_dx), abs(lab.aim_dy));
    int shorter = MIN(abs(lab.aim_dx), abs(lab.aim_dy));
    if (entrant == NO_ENTRANT || longer == 0) {
        return;
    }
    bool wide = abs(lab.aim_dx) >= abs(lab.aim_dy);
    point across = {lab.aim_dx < 0 ? -1 : 1, 0};
    point down = {0, lab.aim_dy < 0 ? -1 : 1};
    point long_way = wide ? across : down;
    point short_way = wide ? down : across;
    point corner = point_along(turret_on_panel(), long_way, longer * PANEL_ZOOM);
    double step = (double)longer * PANEL_ZOOM / STEPS;
    point velocity = lab_read(view, entrant).velocity;
    double taken = fabs(wide ? velocity.y : velocity.x) * STEPS / lab.settings[LAB_SPEED];

    ink colour = entrant_ink(entrant);
    pen_ink(colour, 0.85);
    draw_ruler(turret_on_panel(), long_way, longer * PANEL_ZOOM, step);
    draw_ruler(corner, short_way, shorter * PANEL_ZOOM, step);
    pen_dot(point_along(corner, short_way, taken * step), 6);
    if (longer < SHORTEST_LABELLED_SIDE) {
        return;
    }

    /* Labels stand outside the triangle. */
    lab_labels_add(labels, point_along(corner, long_way, -step),
                   (point){-short_way.x, -short_way.y}, colour, "4 steps");
    point middle = point_along(corner, short_way, shorter * PANEL_ZOOM / 2.0);
    double exact = (double)STEPS * shorter / longer;
    if (view->methods[entrant] == AIM_RATIO) {
        lab_labels_add(labels, middle, long_way, colour, "%.2f steps, rounded to %.0f", exact,
                       taken);
    } else {
        lab_labels_add(labels, middle, long_way, colour, "%.2f steps, not rounded", exact);
    }
}
