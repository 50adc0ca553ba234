/* The lab's whole window: the arena's picture with its overlays, a card for each method, and the
 * keys. It is laid out on a page of fixed size, and drawn as large as a surface allows. */
#ifndef LAB_PAGE_H
#define LAB_PAGE_H

#include "engine/chips/vdp.h"
#include "game/desktop/lab/labels.h"
#include "game/desktop/lab/view.h"

enum {
    PAGE_WIDTH = 1280,
    PAGE_HEIGHT = 720,
    PAGE_MARGIN = 16,
    PAGE_TOP = 48,
    PAGE_ZOOM = 3, /* of the arena's picture */
    PICTURE_WIDTH = VDP_WIDTH * PAGE_ZOOM,
    PICTURE_HEIGHT = VDP_HEIGHT * PAGE_ZOOM,
    LEGEND_HEIGHT = 56
};

#define PAGE_PICTURE ((box){PAGE_MARGIN, PAGE_TOP, PICTURE_WIDTH, PICTURE_HEIGHT})

/* surface is a CAIRO_FORMAT_RGB24 image of any size. */
void lab_page_draw(lab_view *view, cairo_surface_t *surface);

/* The place on the page of a pixel of a surface of that size. */
point lab_page_point(int width, int height, point pixel);

/* The middle of one of the arena's pixels, on the page. */
static inline point arena_to_page(double x, double y) {
    return (point){PAGE_MARGIN + (x + 0.5) * PAGE_ZOOM, PAGE_TOP + (y + 0.5) * PAGE_ZOOM};
}

static inline point turret_on_page(void) {
    return arena_to_page(lab.turret_x, lab.turret_y);
}

static inline point ship_on_page(void) {
    return arena_to_page(PIXEL(lab.target.x), PIXEL(lab.target.y));
}

/* The ship or, with lead, where the shot should meet it. */
static inline point mark_on_page(void) {
    return arena_to_page(lab.turret_x + lab.aim_dx, lab.turret_y + lab.aim_dy);
}

/* The page's parts. */
void lab_draw_arena(lab_view *view, cairo_t *cr);
void lab_draw_heat(lab_view *view, cairo_t *cr);
void lab_draw_heat_legend(const lab_view *view, cairo_t *cr, point corner, double width);
void lab_draw_grid(lab_view *view, cairo_t *cr);
void lab_draw_lit_cell(const lab_view *view, cairo_t *cr, lab_labels *labels);
void lab_draw_triangle(const lab_view *view, cairo_t *cr, lab_labels *labels);
box lab_place_summary(lab_view *view, cairo_t *cr);
void lab_draw_summary(const lab_view *view, cairo_t *cr, box plate);
void lab_draw_bullet(const lab_view *view, cairo_t *cr, int lane, point corner);
void lab_draw_cards(const lab_view *view, cairo_t *cr);

/* Every velocity that the lane has, round a centre; radius is that of the speed asked for. */
void lab_draw_ring(const lab_view *view, cairo_t *cr, int lane, point centre, double radius,
                   double dot);

#endif
