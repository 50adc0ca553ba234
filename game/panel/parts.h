/* The lab's panel: the arena's picture with its overlays, and a card for each method. It needs the
 * C library and a pen alone, so the desktop and the web page draw the same. */
#ifndef PANEL_PARTS_H
#define PANEL_PARTS_H

#include "engine/chips/vdp.h"
#include "game/panel/labels.h"
#include "game/panel/view.h"

enum {
    PANEL_WIDTH = 1280,
    PANEL_HEIGHT = 720,
    PANEL_MARGIN = 16,
    PANEL_TOP = 48,
    PANEL_ZOOM = 3, /* of the arena's picture */
    PICTURE_WIDTH = VDP_WIDTH * PANEL_ZOOM,
    PICTURE_HEIGHT = VDP_HEIGHT * PANEL_ZOOM,
    LEGEND_HEIGHT = 56
};

#define PANEL_PICTURE ((box){PANEL_MARGIN, PANEL_TOP, PICTURE_WIDTH, PICTURE_HEIGHT})

/* The middle of one of the arena's pixels, on the panel. */
static inline point arena_to_panel(double x, double y) {
    return (point){PANEL_MARGIN + (x + 0.5) * PANEL_ZOOM, PANEL_TOP + (y + 0.5) * PANEL_ZOOM};
}

static inline point turret_on_panel(void) {
    return arena_to_panel(lab.turret_x, lab.turret_y);
}

static inline point ship_on_panel(void) {
    return arena_to_panel(PIXEL(lab.target.x), PIXEL(lab.target.y));
}

/* The ship or, with lead, where the shot should meet it. */
static inline point mark_on_panel(void) {
    return arena_to_panel(lab.turret_x + lab.aim_dx, lab.turret_y + lab.aim_dy);
}

/* The corner of the domain of targets round the turret, on the panel. */
static inline point domain_on_panel(void) {
    return arena_to_panel(lab.turret_x - AIM_MAX_DX - 0.5, lab.turret_y - AIM_MAX_DY - 0.5);
}

enum {
    DOMAIN_WIDTH = 2 * AIM_MAX_DX + 1,
    DOMAIN_HEIGHT = 2 * AIM_MAX_DY + 1,
    CARD_LEFT = PICTURE_WIDTH + 2 * PANEL_MARGIN,
    CARD_WIDTH = PANEL_WIDTH - PANEL_MARGIN - CARD_LEFT
};

/* In PANEL_PICTURE. */
void lab_draw_arena(lab_view *view);

/* In a column from CARD_LEFT and PANEL_TOP. Unless the view is roomy, it is no higher than the
 * picture. */
void lab_draw_cards(const lab_view *view);
double lab_cards_height(const lab_view *view);

/* The verdicts and the heat map's legend. They are in the arena unless the view is roomy. */
void lab_draw_summary(const lab_view *view, box plate);
double lab_summary_height(const lab_view *view);

/* A press in the picture takes the turret if it is on it, and otherwise fetches the ship. */
typedef void lab_placer(int16_t x, int16_t y);
lab_placer *lab_grab(const lab_view *view, point on_panel);
void lab_drag(lab_placer *held, point on_panel);

/* ---- The parts of those ---- */

/* The colour at a place on the legend, 0..1: dimmed, so that bullets and lines stand out. */
ink lab_heat_ink(double position);
void lab_draw_heat(lab_view *view);
void lab_draw_heat_legend(const lab_view *view, point corner, double width);
void lab_draw_arrows(const aim_grid *grid); /* on the stencil */
void lab_draw_grid(lab_view *view);
void lab_draw_lit_cell(const lab_view *view, lab_labels *labels);
void lab_draw_triangle(const lab_view *view, lab_labels *labels);
box lab_place_summary(lab_view *view);
void lab_draw_bullet(const lab_view *view, int entrant, point corner);

/* Every velocity that the entrant has, round a centre; radius is that of the speed asked for. */
void lab_draw_ring(const lab_view *view, int entrant, point centre, double radius, double dot);

#endif
