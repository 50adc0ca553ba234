/* Radar's workings: the grid of arrows over the turret, the ship's cell lit, and the fold. */
#include "game/panel/parts.h"

#include <math.h>
#include <stdlib.h>

#define GRID_OPACITY 0.45
#define GRID_OPACITY_OVER_HEAT 0.8
#define SMALLEST_LIT_CELL 3 /* pixels */

static point cell_centre(const aim_grid *grid, int column, int row) {
    return arena_to_panel(lab.turret_x + column * grid->cell, lab.turret_y + row * grid->cell);
}

static double lit_side(const aim_grid *grid) {
    return MAX(grid->cell, SMALLEST_LIT_CELL) * PANEL_ZOOM;
}

static void light_cell(const aim_grid *grid, int entrant, point centre, int direction) {
    double side = lit_side(grid);
    double corner = (side + PANEL_ZOOM) / 2;
    box cell = {centre.x - corner, centre.y - corner, side, side};
    point far = {cell.x + side, cell.y + side};
    pen_ink(entrant_ink(entrant), 0.25);
    pen_box(cell, 0);
    pen_ink(entrant_ink(entrant), 1);
    pen_stroke(
        (point[]){{cell.x - 1, cell.y}, {far.x, cell.y}, far, {cell.x, far.y}, {cell.x, cell.y}}, 5,
        2, 0);

    double angle = 2 * M_PI * direction / grid->directions;
    point half = {cos(angle) * side * 0.4, sin(angle) * side * 0.4};
    /* The ship is under it, so the arrow has a dark edge. */
    pen_ink(INK_BLACK, 1);
    pen_arrow(point_along(centre, half, -1.08), point_along(centre, half, 1.2), 6, side / 2.5);
    pen_ink(entrant_ink(entrant), 1);
    pen_arrow(point_along(centre, half, -1), point_along(centre, half, 1), 3, side / 4);
}

static void draw_fold(int entrant) {
    point turret = turret_on_panel();
    pen_ink(entrant_ink(entrant), 0.8);
    pen_line((point){turret.x, 0}, (point){turret.x, PANEL_HEIGHT}, 1);
    pen_line((point){0, turret.y}, (point){PANEL_WIDTH, turret.y}, 1);
    if (lab.aim_dx >= 0 && lab.aim_dy >= 0) {
        return;
    }
    point mark = mark_on_panel();
    point image = arena_to_panel(lab.turret_x + abs(lab.aim_dx), lab.turret_y + abs(lab.aim_dy));
    point turn = {image.x, mark.y};
    pen_dashes(mark, turn, 1.5);
    pen_dashes(turn, image, 1.5);
    pen_ink(INK_WHITE, 1);
    pen_dot(image, 4);
}

void lab_draw_grid(lab_view *view) {
    int entrant = lab_view_radar_entrant(view);
    if (entrant == NO_ENTRANT) {
        return;
    }
    lab_draw_arrows(&view->grids[entrant]);
    pen_ink(entrant_ink(entrant),
            view->heat_entrant == NO_ENTRANT ? GRID_OPACITY : GRID_OPACITY_OVER_HEAT);
    pen_stencil_paint(domain_on_panel());
    if (view->grids[entrant].quarter) {
        draw_fold(entrant);
    }
}

void lab_draw_lit_cell(const lab_view *view, lab_labels *labels) {
    int entrant = lab_view_radar_entrant(view);
    if (entrant == NO_ENTRANT) {
        return;
    }
    const aim_grid *grid = &view->grids[entrant];
    int column = aim_grid_column(grid, lab.aim_dx);
    int row = aim_grid_row(grid, lab.aim_dy);
    point stored = cell_centre(grid, column, row);
    double side = lit_side(grid);
    bool folded = grid->quarter && (lab.aim_dx < 0 || lab.aim_dy < 0);
    light_cell(grid, entrant, stored, aim_grid_cell(grid, column, row));
    lab_labels_keep_clear(labels, box_round(stored, side, side));
    if (folded) {
        point unfolded =
            cell_centre(grid, lab.aim_dx < 0 ? -column : column, lab.aim_dy < 0 ? -row : row);
        light_cell(grid, entrant, unfolded, aim_grid_direction(grid, lab.aim_dx, lab.aim_dy));
        lab_labels_keep_clear(labels, box_round(unfolded, side, side));
    }
    point outwards = {column < 0 ? -1 : 1, 0};
    lab_labels_add(labels, point_along(stored, outwards, side / 2), outwards, entrant_ink(entrant),
                   folded ? "the stored mirror image" : "this cell's arrow");
}
