/* Radar's workings: the grid of arrows over the turret, the ship's cell lit, and the fold. */
#include "game/desktop/lab/page.h"

#include <math.h>
#include <stdlib.h>

#define GRID_OPACITY 0.45
#define GRID_OPACITY_OVER_HEAT 0.8
#define SMALLEST_LIT_CELL 3 /* pixels */

static void draw_arrows(lab_view *view, cairo_t *cr, int lane) {
    double zoom = PAGE_ZOOM;
    double unused = 0;
    cairo_user_to_device_distance(cr, &zoom, &unused);
    point corner = arena_to_page(lab.turret_x - AIM_MAX_DX - 0.5, lab.turret_y - AIM_MAX_DY - 0.5);
    cairo_user_to_device(cr, &corner.x, &corner.y);

    cairo_save(cr);
    cairo_identity_matrix(cr);
    pen_ink(cr, lane_ink(lane), view->heat_lane == NO_LANE ? GRID_OPACITY : GRID_OPACITY_OVER_HEAT);
    cairo_mask_surface(cr, lab_layers_arrows(&view->layers, &view->grids[lane], zoom),
                       round(corner.x), round(corner.y));
    cairo_restore(cr);
}

static point cell_centre(const aim_grid *grid, int column, int row) {
    return arena_to_page(lab.turret_x + column * grid->cell, lab.turret_y + row * grid->cell);
}

static double lit_side(const aim_grid *grid) {
    return MAX(grid->cell, SMALLEST_LIT_CELL) * PAGE_ZOOM;
}

static void light_cell(cairo_t *cr, const aim_grid *grid, int lane, point centre, int direction) {
    double side = lit_side(grid);
    double corner = (side + PAGE_ZOOM) / 2;
    cairo_rectangle(cr, centre.x - corner, centre.y - corner, side, side);
    pen_ink(cr, lane_ink(lane), 0.25);
    cairo_fill_preserve(cr);
    pen_ink(cr, lane_ink(lane), 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);

    double angle = 2 * G_PI * direction / grid->directions;
    point half = {cos(angle) * side * 0.4, sin(angle) * side * 0.4};
    /* The ship is under it, so the arrow has a dark edge. */
    pen_ink(cr, INK_BLACK, 1);
    pen_arrow(cr, point_along(centre, half, -1.08), point_along(centre, half, 1.2), 6, side / 2.5);
    pen_ink(cr, lane_ink(lane), 1);
    pen_arrow(cr, point_along(centre, half, -1), point_along(centre, half, 1), 3, side / 4);
}

static void draw_fold(cairo_t *cr, int lane) {
    point turret = turret_on_page();
    pen_ink(cr, lane_ink(lane), 0.8);
    pen_line(cr, (point){turret.x, 0}, (point){turret.x, PAGE_HEIGHT}, 1);
    pen_line(cr, (point){0, turret.y}, (point){PAGE_WIDTH, turret.y}, 1);
    if (lab.aim_dx >= 0 && lab.aim_dy >= 0) {
        return;
    }
    point mark = mark_on_page();
    point image = arena_to_page(lab.turret_x + abs(lab.aim_dx), lab.turret_y + abs(lab.aim_dy));
    point turn = {image.x, mark.y};
    pen_dashes(cr, mark, turn, 1.5);
    pen_dashes(cr, turn, image, 1.5);
    pen_ink(cr, INK_WHITE, 1);
    pen_dot(cr, image, 4);
}

void lab_draw_grid(lab_view *view, cairo_t *cr) {
    int lane = lab_view_radar_lane(view);
    if (lane == NO_LANE) {
        return;
    }
    draw_arrows(view, cr, lane);
    if (view->grids[lane].quarter) {
        draw_fold(cr, lane);
    }
}

void lab_draw_lit_cell(const lab_view *view, cairo_t *cr, lab_labels *labels) {
    int lane = lab_view_radar_lane(view);
    if (lane == NO_LANE) {
        return;
    }
    const aim_grid *grid = &view->grids[lane];
    int column = aim_grid_column(grid, lab.aim_dx);
    int row = aim_grid_row(grid, lab.aim_dy);
    point stored = cell_centre(grid, column, row);
    double side = lit_side(grid);
    bool folded = grid->quarter && (lab.aim_dx < 0 || lab.aim_dy < 0);
    light_cell(cr, grid, lane, stored, aim_grid_cell(grid, column, row));
    lab_labels_keep_clear(labels, box_round(stored, side, side));
    if (folded) {
        point unfolded =
            cell_centre(grid, lab.aim_dx < 0 ? -column : column, lab.aim_dy < 0 ? -row : row);
        light_cell(cr, grid, lane, unfolded, aim_grid_direction(grid, lab.aim_dx, lab.aim_dy));
        lab_labels_keep_clear(labels, box_round(unfolded, side, side));
    }
    point outwards = {column < 0 ? -1 : 1, 0};
    lab_labels_add(labels, cr, point_along(stored, outwards, side / 2), outwards, lane_ink(lane),
                   folded ? "the stored mirror image" : "this cell's arrow");
}
