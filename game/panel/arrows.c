/* A radar's cells and arrows, over the whole domain with the turret in its middle. They are costly,
 * so they go on the pen's stencil, and following the turret is only a shift. */
#include "game/panel/parts.h"

enum {
    CLOSEST_ARROWS = 8, /* pixels; a finer grid has an arrow on every so many cells */
    SMALLEST_RULED_CELL = 4
};

#define ARROW_SHARE 0.56 /* of the distance between arrows */
#define LONGEST_ARROW 14.0
#define MIRRORED_OPACITY 0.4
#define RULE_OPACITY 0.3

static point on_stencil(double dx, double dy) {
    return (point){(dx + AIM_MAX_DX + 0.5) * PANEL_ZOOM, (dy + AIM_MAX_DY + 0.5) * PANEL_ZOOM};
}

/* Cells meet half a pixel before a multiple of their size and a half; a quarter grid mirrors it. */
static double edge_after(const aim_grid *grid, int cell) {
    return (cell + 0.5) * grid->cell - (grid->quarter && cell < 0 ? -0.5 : 0.5);
}

static void rule_cells(const aim_grid *grid) {
    pen_ink(INK_WHITE, RULE_OPACITY);
    for (int column = -aim_grid_last_column(grid); column < aim_grid_last_column(grid); column++) {
        pen_block(
            (box){on_stencil(edge_after(grid, column), 0).x, 0, 1, DOMAIN_HEIGHT * PANEL_ZOOM});
    }
    for (int row = -aim_grid_last_row(grid); row < aim_grid_last_row(grid); row++) {
        pen_block((box){0, on_stencil(0, edge_after(grid, row)).y, DOMAIN_WIDTH * PANEL_ZOOM, 1});
    }
}

static void draw_each_arrow(const aim_grid *grid) {
    int gap = MAX(grid->cell, CLOSEST_ARROWS);
    double length = MIN(gap * ARROW_SHARE, LONGEST_ARROW) * PANEL_ZOOM;
    int last_x = aim_grid_last_column(grid) * grid->cell / gap * gap;
    int last_y = aim_grid_last_row(grid) * grid->cell / gap * gap;
    for (int dy = -last_y; dy <= last_y; dy += gap) {
        for (int dx = -last_x; dx <= last_x; dx += gap) {
            double angle = 2 * M_PI * aim_grid_direction(grid, dx, dy) / grid->directions;
            point half = {cos(angle) * length / 2, sin(angle) * length / 2};
            point centre = on_stencil(dx, dy);
            pen_ink(INK_WHITE, grid->quarter && (dx < 0 || dy < 0) ? MIRRORED_OPACITY : 1);
            pen_arrow(point_along(centre, half, -1), point_along(centre, half, 1), 1.2,
                      PANEL_ZOOM + length / 8);
        }
    }
}

void lab_draw_arrows(const aim_grid *grid) {
    uint32_t key = (uint32_t)(grid->directions << 16 | grid->cell << 1 | grid->quarter);
    if (pen_stencil_begin(key, DOMAIN_WIDTH * PANEL_ZOOM, DOMAIN_HEIGHT * PANEL_ZOOM)) {
        if (grid->cell >= SMALLEST_RULED_CELL) {
            rule_cells(grid);
        }
        draw_each_arrow(grid);
        pen_stencil_end();
    }
}
