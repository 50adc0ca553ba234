#include "game/desktop/lab/pen.h"

#include <fontconfig/fontconfig.h>
#include <math.h>
#include <stdlib.h>

#define FONT_FAMILY "DejaVu Sans"
#define LINE_SPACING 1.35

void pen_ink(cairo_t *cr, ink colour, double opacity) {
    cairo_set_source_rgba(cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, opacity);
}

void pen_line(cairo_t *cr, point from, point to, double width) {
    cairo_set_line_width(cr, width);
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_stroke(cr);
}

void pen_dashes(cairo_t *cr, point from, point to, double width) {
    const double dash = 4 * width;
    cairo_set_dash(cr, &dash, 1, 0);
    pen_line(cr, from, to, width);
    cairo_set_dash(cr, NULL, 0, 0);
}

void pen_arrow(cairo_t *cr, point from, point to, double width, double head) {
    double angle = atan2(to.y - from.y, to.x - from.x);
    point along = {cos(angle), sin(angle)};
    point neck = point_along(to, along, -head);
    pen_line(cr, from, neck, width);
    cairo_move_to(cr, to.x, to.y);
    cairo_line_to(cr, neck.x - along.y * head / 2, neck.y + along.x * head / 2);
    cairo_line_to(cr, neck.x + along.y * head / 2, neck.y - along.x * head / 2);
    cairo_fill(cr);
}

void pen_dot(cairo_t *cr, point centre, double radius) {
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_fill(cr);
}

void pen_box(cairo_t *cr, box area, double corner) {
    double left = area.x + corner;
    double right = area.x + area.width - corner;
    double top = area.y + corner;
    double bottom = area.y + area.height - corner;
    cairo_arc(cr, right, top, corner, -G_PI_2, 0);
    cairo_arc(cr, right, bottom, corner, 0, G_PI_2);
    cairo_arc(cr, left, bottom, corner, G_PI_2, G_PI);
    cairo_arc(cr, left, top, corner, G_PI, 3 * G_PI_2);
    cairo_fill(cr);
}

static void add_whole_pixels(cairo_t *cr, box area) {
    cairo_user_to_device(cr, &area.x, &area.y);
    cairo_user_to_device_distance(cr, &area.width, &area.height);
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_identity_matrix(cr);
    cairo_rectangle(cr, round(area.x), round(area.y), round(area.width), round(area.height));
    cairo_set_matrix(cr, &matrix);
}

void pen_speck(cairo_t *cr, point centre, double side) {
    add_whole_pixels(cr, box_round(centre, side, side));
    cairo_fill(cr);
}

void pen_clip(cairo_t *cr, box area) {
    add_whole_pixels(cr, area);
    cairo_clip(cr);
}

void pen_image(cairo_t *cr, cairo_surface_t *image, point corner, double zoom) {
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
}

/* Both libraries cache fonts for good, in a form that leak checkers take for lost memory. */
static void release_fonts(void) {
    cairo_debug_reset_static_data();
    FcFini();
}

static void release_fonts_at_exit(void) {
    static bool arranged;
    if (!arranged) {
        arranged = atexit(release_fonts) == 0;
    }
}

double pen_text_width(cairo_t *cr, pen_style style, const char *text) {
    release_fonts_at_exit();
    cairo_select_font_face(cr, FONT_FAMILY, CAIRO_FONT_SLANT_NORMAL,
                           style.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, style.size);
    cairo_text_extents_t extents;
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

double pen_text(cairo_t *cr, point at, pen_style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    static const double share_before[] = {[PEN_CENTRE] = 0.5, [PEN_RIGHT] = 1};
    double width = pen_text_width(cr, style, text);
    pen_ink(cr, style.colour, 1);
    cairo_move_to(cr, at.x - width * share_before[style.align], at.y);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
    return width;
}

double pen_paragraph(cairo_t *cr, point at, double width, pen_style style, const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    g_autoptr(GString) line = g_string_new("");
    double space = pen_text_width(cr, style, " ");
    double used = 0;
    for (char **word = words; *word; word++) {
        double needed = pen_text_width(cr, style, *word);
        if (used > 0 && used + needed > width) {
            pen_text(cr, at, style, "%s", line->str);
            at.y += style.size * LINE_SPACING;
            g_string_truncate(line, 0);
            used = 0;
        }
        g_string_append_printf(line, "%s ", *word);
        used += needed + space;
    }
    pen_text(cr, at, style, "%s", line->str);
    return at.y + style.size * LINE_SPACING;
}
