/* The lab's few drawing strokes, on cairo. Sizes are in the units of the current transform. */
#ifndef LAB_PEN_H
#define LAB_PEN_H

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double x, y;
} point;

typedef struct {
    double x, y, width, height;
} box;

/* 0xRRGGBB. */
typedef uint32_t ink;

enum {
    INK_PAGE = 0x10131A,
    INK_CARD = 0x1B202B,
    INK_RULE = 0x363E50,
    INK_QUIET = 0x9AA4B8,
    INK_TEXT = 0xE4E8F0,
    INK_WHITE = 0xFFFFFF,
    INK_BLACK = 0x000000
};

typedef enum {
    PEN_LEFT,
    PEN_CENTRE,
    PEN_RIGHT
} pen_alignment;

typedef struct {
    double size;
    ink colour;
    bool bold;
    pen_alignment align;
} pen_style;

static inline point point_along(point from, point step, double times) {
    return (point){from.x + step.x * times, from.y + step.y * times};
}

static inline box box_round(point centre, double width, double height) {
    return (box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline bool boxes_meet(box a, box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

void pen_ink(cairo_t *cr, ink colour, double opacity);

/* These use the ink last set. */
void pen_line(cairo_t *cr, point from, point to, double width);
void pen_dashes(cairo_t *cr, point from, point to, double width);
void pen_arrow(cairo_t *cr, point from, point to, double width, double head);
void pen_dot(cairo_t *cr, point centre, double radius);
void pen_box(cairo_t *cr, box area, double corner);

/* A square on whole pixels of the surface: far quicker than a dot, for things drawn by hundreds. */
void pen_speck(cairo_t *cr, point centre, double side);

/* Clips to whole pixels of the surface, which keeps cairo on its fast paths. */
void pen_clip(cairo_t *cr, box area);

/* Enlarged without smoothing. */
void pen_image(cairo_t *cr, cairo_surface_t *image, point corner, double zoom);

/* at is on the baseline. Both return the text's width. */
double pen_text(cairo_t *cr, point at, pen_style style, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
double pen_text_width(cairo_t *cr, pen_style style, const char *text);

/* Wraps text at spaces. Returns the baseline of the line that would follow. */
double pen_paragraph(cairo_t *cr, point at, double width, pen_style style, const char *text);

#endif
