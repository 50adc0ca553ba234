#include "game/desktop/lab/cairo_pen.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

#define FONT_FAMILY "DejaVu Sans"

static cairo_t *cr;

static struct {
    cairo_surface_t *mask;
    uint32_t key;
    double scale;
    cairo_t *interrupted; /* while the mask is being drawn */
} stencil;

/* Both libraries cache fonts for good, in a form that leak checkers take for lost memory. */
static void release_caches(void) {
    cairo_surface_destroy(stencil.mask);
    cairo_debug_reset_static_data();
    FcFini();
}

void cairo_pen_open(cairo_surface_t *surface, const cairo_matrix_t *matrix) {
    static bool release_arranged;
    if (!release_arranged) {
        release_arranged = atexit(release_caches) == 0;
    }
    cr = cairo_create(surface);
    pen_ink(INK_PANEL, 1);
    cairo_paint(cr);
    cairo_set_matrix(cr, matrix);

    /* Grey edges and unrounded widths, so that the panel is the same at every size. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
}

void cairo_pen_close(void) {
    cairo_surface_flush(cairo_get_target(cr));
    cairo_destroy(cr);
    cr = NULL;
}

void pen_ink(ink colour, double opacity) {
    cairo_set_source_rgba(cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, opacity);
}

static void add_points(const point *points, int count) {
    for (int i = 0; i < count; i++) {
        cairo_line_to(cr, points[i].x, points[i].y);
    }
}

void pen_stroke(const point *points, int count, double width, double dash) {
    add_points(points, count);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, &dash, dash > 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

void pen_fill(const point *points, int count) {
    add_points(points, count);
    cairo_fill(cr);
}

void pen_circle(point centre, double radius, double width) {
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * M_PI);
    cairo_set_line_width(cr, width);
    (width > 0 ? cairo_stroke : cairo_fill)(cr);
}

void pen_box(box area, double corner) {
    double left = area.x + corner;
    double right = area.x + area.width - corner;
    double top = area.y + corner;
    double bottom = area.y + area.height - corner;
    cairo_arc(cr, right, top, corner, -M_PI_2, 0);
    cairo_arc(cr, right, bottom, corner, 0, M_PI_2);
    cairo_arc(cr, left, bottom, corner, M_PI_2, M_PI);
    cairo_arc(cr, left, top, corner, M_PI, 3 * M_PI_2);
    cairo_fill(cr);
}

/* Whole pixels keep cairo on its fast paths. */
static void add_whole_pixels(box area) {
    cairo_user_to_device(cr, &area.x, &area.y);
    cairo_user_to_device_distance(cr, &area.width, &area.height);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_identity_matrix(cr);
    cairo_rectangle(cr, round(area.x), round(area.y), MAX(1, round(area.width)),
                    MAX(1, round(area.height)));
    cairo_set_matrix(cr, &matrix);
}

void pen_block(box area) {
    add_whole_pixels(area);
    cairo_fill(cr);
}

void pen_clip(box area) {
    add_whole_pixels(area);
    cairo_clip(cr);
}

void pen_unclip(void) {
    cairo_reset_clip(cr);
}

static void choose_font(double size, bool bold) {
    cairo_select_font_face(cr, FONT_FAMILY, CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, size);
}

void pen_write(point at, double size, bool bold, const char *text) {
    choose_font(size, bold);
    cairo_move_to(cr, at.x, at.y);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

double pen_measure(double size, bool bold, const char *text) {
    cairo_text_extents_t extents;
    choose_font(size, bold);
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

void pen_image(const pen_picture *picture, point corner, double zoom) {
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)picture->pixels,
        picture->opaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, picture->width, picture->height,
        picture->width * (int)sizeof *picture->pixels);
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

bool pen_stencil_begin(uint32_t key, double width, double height) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    if (stencil.mask && stencil.key == key && stencil.scale == matrix.xx) {
        return false;
    }
    cairo_surface_destroy(stencil.mask);
    stencil.mask = cairo_image_surface_create(CAIRO_FORMAT_A8, (int)ceil(width * matrix.xx),
                                              (int)ceil(height * matrix.xx));
    stencil.key = key;
    stencil.scale = matrix.xx;
    stencil.interrupted = cr;
    cr = cairo_create(stencil.mask);
    cairo_scale(cr, matrix.xx, matrix.xx);
    return true;
}

void pen_stencil_end(void) {
    cairo_destroy(cr);
    cr = stencil.interrupted;
}

void pen_stencil_paint(point corner) {
    cairo_user_to_device(cr, &corner.x, &corner.y);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_mask_surface(cr, stencil.mask, round(corner.x), round(corner.y));
    cairo_restore(cr);
}
