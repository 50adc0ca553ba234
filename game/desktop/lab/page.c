#include "game/desktop/lab/page.h"

#include "game/desktop/lab/controls.h"

#include <math.h>

#define HEADING_BASELINE 32

static cairo_matrix_t fit(int width, int height) {
    double scale = MIN((double)width / PAGE_WIDTH, (double)height / PAGE_HEIGHT);
    return (cairo_matrix_t){.xx = scale,
                            .yy = scale,
                            .x0 = floor((width - PAGE_WIDTH * scale) / 2),
                            .y0 = floor((height - PAGE_HEIGHT * scale) / 2)};
}

point lab_page_point(int width, int height, point pixel) {
    cairo_matrix_t matrix = fit(width, height);
    return (point){(pixel.x - matrix.x0) / matrix.xx, (pixel.y - matrix.y0) / matrix.yy};
}

static void draw_heading(cairo_t *cr) {
    point at = {PAGE_MARGIN, HEADING_BASELINE};
    at.x += PAGE_MARGIN + pen_text(cr, at, (pen_style){20, INK_TEXT, true, PEN_LEFT}, "Aim Lab");
    pen_text(cr, at, (pen_style){14, INK_QUIET, false, PEN_LEFT},
             "Each method fires from the turret at the ship's bull's-eye. The dashes are a perfect "
             "shot. "
             "Drag the ship or the turret.");
}

void lab_page_draw(lab_view *view, cairo_surface_t *surface) {
    cairo_t *cr = cairo_create(surface);
    pen_ink(cr, INK_PAGE, 1);
    cairo_paint(cr);
    cairo_matrix_t matrix =
        fit(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    cairo_set_matrix(cr, &matrix);

    /* Grey edges and unrounded widths, so that the page is the same at every size. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);

    draw_heading(cr);
    lab_draw_arena(view, cr);
    lab_draw_cards(view, cr);
    lab_draw_controls(view, cr);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
}
