#include "game/desktop/lab/screen.h"

#include "game/desktop/lab/cairo_pen.h"
#include "game/desktop/lab/controls.h"

#include <math.h>

#define HEADING_BASELINE 32

static cairo_matrix_t fit(int width, int height) {
    double scale = MIN((double)width / PANEL_WIDTH, (double)height / PANEL_HEIGHT);
    return (cairo_matrix_t){.xx = scale,
                            .yy = scale,
                            .x0 = floor((width - PANEL_WIDTH * scale) / 2),
                            .y0 = floor((height - PANEL_HEIGHT * scale) / 2)};
}

point lab_screen_point(int width, int height, point pixel) {
    cairo_matrix_t matrix = fit(width, height);
    return (point){(pixel.x - matrix.x0) / matrix.xx, (pixel.y - matrix.y0) / matrix.yy};
}

static void draw_heading(void) {
    point at = {PANEL_MARGIN, HEADING_BASELINE};
    at.x += PANEL_MARGIN + pen_text(at, (pen_style){20, INK_TEXT, true, PEN_LEFT}, "Aim Lab");
    pen_text(at, (pen_style){14, INK_QUIET, false, PEN_LEFT},
             "Each method fires from the turret at the ship's bull's-eye. The dashes are a perfect "
             "shot. "
             "Drag the ship or the turret.");
}

void lab_screen_draw(lab_view *view, cairo_surface_t *surface) {
    cairo_matrix_t matrix =
        fit(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    cairo_pen_open(surface, &matrix);
    draw_heading();
    lab_draw_arena(view);
    lab_draw_cards(view);
    lab_draw_controls(view);
    cairo_pen_close();
}
