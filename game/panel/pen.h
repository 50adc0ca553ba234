/* The few strokes that the lab is drawn with. The desktop makes them with cairo, and the web page
 * on a canvas. Sizes are in the panel's units, which the front end scales. */
#ifndef PANEL_PEN_H
#define PANEL_PEN_H

#include "engine/aim/analysis/numbers.h"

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
    INK_PANEL = 0x10131A,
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

/* Each pixel is 0xFFRRGGBB, or 0 for clear. A front end may keep a copy while `version` is the
 * same. */
typedef struct {
    const uint32_t *pixels;
    int width, height;
    bool opaque;
    unsigned version;
} pen_picture;

/* ---- What a front end supplies. All but pen_image use the ink last set. ---- */

void pen_ink(ink colour, double opacity);

/* A line through the points, in dashes of the given length unless that is 0. */
void pen_stroke(const point *points, int count, double width, double dash);
void pen_fill(const point *points, int count);

/* With a width of 0, a disc. */
void pen_circle(point centre, double radius, double width);
void pen_box(box area, double corner);

/* On whole pixels of the screen: far quicker than a dot, for things drawn by hundreds. */
void pen_block(box area);

/* `at` is the left end of the baseline. */
void pen_write(point at, double size, bool bold, const char *text);
double pen_measure(double size, bool bold, const char *text);

/* Enlarged without smoothing. */
void pen_image(const pen_picture *picture, point corner, double zoom);

/* These do not nest. */
void pen_clip(box area);
void pen_unclip(void);

/* The one stencil keeps a costly drawing, whatever its inks' colours, to be painted again and
 * again. pen_stencil_begin is false if it already holds the drawing that `key` stands for. If it is
 * true, strokes go to the stencil until pen_stencil_end. */
bool pen_stencil_begin(uint32_t key, double width, double height);
void pen_stencil_end(void);
void pen_stencil_paint(point corner);

/* ---- Made of those ---- */

void pen_line(point from, point to, double width);
void pen_dashes(point from, point to, double width);
void pen_arrow(point from, point to, double width, double head);
void pen_dot(point centre, double radius);

/* `at` is on the baseline. Both return the text's width. */
__attribute__((format(printf, 3, 4))) double pen_text(point at, pen_style style, const char *format,
                                                      ...);
double pen_text_width(pen_style style, const char *text);

/* Wraps text at spaces. Returns the baseline of the line that would follow. */
double pen_paragraph(point at, double width, pen_style style, const char *text);

#endif
