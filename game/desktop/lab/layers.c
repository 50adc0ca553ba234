#include "game/desktop/lab/layers.h"

#include "engine/aim/analysis/heat.h"
#include "engine/aim/analysis/shot.h"
#include "game/desktop/lab/pen.h"

#include <math.h>

enum {
    DOMAIN_WIDTH = 2 * AIM_MAX_DX + 1,
    DOMAIN_HEIGHT = 2 * AIM_MAX_DY + 1,
    CLOSEST_ARROWS = 8, /* pixels; a finer grid has an arrow on every so many cells */
    SMALLEST_RULED_CELL = 4,
    HEAT_SHADES = 64
};

#define ARROW_SHARE 0.56 /* of the distance between arrows */
#define LONGEST_ARROW 14.0
#define MIRRORED_OPACITY 0.4
#define RULE_OPACITY 0.3

void lab_layers_free(lab_layers *layers) {
    g_clear_pointer(&layers->heat, cairo_surface_destroy);
    g_clear_pointer(&layers->arrows, cairo_surface_destroy);
}

uint32_t lab_heat_ink(double position) {
    uint32_t colour = aim_heat_ramp(position);
    return (colour >> 1 & 0x7F7F7F) + (colour >> 3 & 0x1F1F1F); /* five eighths */
}

static void paint_heat(lab_layers *layers, aim_shooter shooter, const void *context) {
    uint32_t *pixel = (uint32_t *)(void *)cairo_image_surface_get_data(layers->heat);
    uint32_t shades[HEAT_SHADES + 1];
    for (int shade = 0; shade <= HEAT_SHADES; shade++) {
        shades[shade] = lab_heat_ink((double)shade / HEAT_SHADES);
    }
    double total = 0;
    for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
        for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
            double miss = aim_measure(dx, dy, shooter(context, dx, dy)).miss;
            total += miss;
            *pixel++ = shades[lround(aim_heat_position(miss) * HEAT_SHADES)];
        }
    }
    layers->mean_miss = total / AIM_DOMAIN_SIZE;
    cairo_surface_mark_dirty(layers->heat);
}

cairo_surface_t *lab_layers_heat(lab_layers *layers, uint8_t method, const aim_grid *grid,
                                 const aim_velocity *own) {
    if (layers->heat && layers->heat_method == method &&
        aim_grids_match(&layers->heat_grid, grid)) {
        return layers->heat;
    }
    g_clear_pointer(&layers->heat, cairo_surface_destroy);
    layers->heat = cairo_image_surface_create(CAIRO_FORMAT_RGB24, DOMAIN_WIDTH, DOMAIN_HEIGHT);
    layers->heat_method = method;
    layers->heat_grid = *grid;
    if (own) {
        paint_heat(layers, aim_table_shooter, own);
    } else if (grid->cell != 0) {
        paint_heat(layers, aim_grid_shooter, grid);
    } else {
        paint_heat(layers, aim_method_shooter, &method);
    }
    return layers->heat;
}

/* Cells meet half a pixel before a multiple of their size and a half; a quarter grid mirrors it. */
static double edge_after(const aim_grid *grid, int cell) {
    return (cell + 0.5) * grid->cell - (grid->quarter && cell < 0 ? -0.5 : 0.5);
}

static void rule_cells(cairo_t *cr, const aim_grid *grid, double hair) {
    for (int column = -aim_grid_last_column(grid); column < aim_grid_last_column(grid); column++) {
        cairo_rectangle(cr, edge_after(grid, column), -AIM_MAX_DY, hair, DOMAIN_HEIGHT);
    }
    for (int row = -aim_grid_last_row(grid); row < aim_grid_last_row(grid); row++) {
        cairo_rectangle(cr, -AIM_MAX_DX, edge_after(grid, row), DOMAIN_WIDTH, hair);
    }
    pen_ink(cr, INK_WHITE, RULE_OPACITY);
    cairo_fill(cr);
}

static void draw_arrows(cairo_t *cr, const aim_grid *grid) {
    int gap = MAX(grid->cell, CLOSEST_ARROWS);
    double length = MIN(gap * ARROW_SHARE, LONGEST_ARROW);
    int last_x = aim_grid_last_column(grid) * grid->cell / gap * gap;
    int last_y = aim_grid_last_row(grid) * grid->cell / gap * gap;
    for (int dy = -last_y; dy <= last_y; dy += gap) {
        for (int dx = -last_x; dx <= last_x; dx += gap) {
            double angle = 2 * G_PI * aim_grid_direction(grid, dx, dy) / grid->directions;
            point half = {cos(angle) * length / 2, sin(angle) * length / 2};
            point centre = {dx, dy};
            pen_ink(cr, INK_WHITE, grid->quarter && (dx < 0 || dy < 0) ? MIRRORED_OPACITY : 1);
            pen_arrow(cr, point_along(centre, half, -1), point_along(centre, half, 1), 0.4,
                      1 + length / 8);
        }
    }
}

cairo_surface_t *lab_layers_arrows(lab_layers *layers, const aim_grid *grid, double zoom) {
    if (layers->arrows && layers->arrows_zoom == zoom &&
        aim_grids_match(&layers->arrows_grid, grid)) {
        return layers->arrows;
    }
    g_clear_pointer(&layers->arrows, cairo_surface_destroy);
    layers->arrows = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)ceil(DOMAIN_WIDTH * zoom),
                                                (int)ceil(DOMAIN_HEIGHT * zoom));
    layers->arrows_grid = *grid;
    layers->arrows_zoom = zoom;
    cairo_t *cr = cairo_create(layers->arrows);
    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, AIM_MAX_DX + 0.5, AIM_MAX_DY + 0.5);
    if (grid->cell >= SMALLEST_RULED_CELL) {
        rule_cells(cr, grid, 1 / zoom);
    }
    draw_arrows(cr, grid);
    cairo_destroy(cr);
    return layers->arrows;
}
