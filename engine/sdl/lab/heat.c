/* The heat map of miss distance, and its legend. */
#include "engine/aim/analysis/heat.h"
#include "engine/aim/analysis/names.h"
#include "engine/sdl/lab/page.h"

enum {
    LEGEND_WIDTH = 264,
    LEGEND_HEIGHT = 80,
    LEGEND_PADDING = 12,
    RAMP_STOPS = 10
};

void lab_draw_heat(lab_view *view, cairo_t *cr) {
    int lane = view->heat_lane;
    if (lane != NO_LANE) {
        pen_image(cr, lab_layers_heat(&view->layers, view->methods[lane], &view->grids[lane]),
                  arena_to_page(lab.turret_x - AIM_MAX_DX - 0.5, lab.turret_y - AIM_MAX_DY - 0.5),
                  PAGE_ZOOM);
    }
}

static void draw_ramp(cairo_t *cr, box area) {
    cairo_pattern_t *ramp = cairo_pattern_create_linear(area.x, 0, area.x + area.width, 0);
    for (int stop = 0; stop <= RAMP_STOPS; stop++) {
        double position = (double)stop / RAMP_STOPS;
        ink colour = lab_heat_ink(position);
        const double unit = 1.0 / 255;
        cairo_pattern_add_color_stop_rgb(ramp, position, (colour >> 16) * unit,
                                         (colour >> 8 & 0xFF) * unit, (colour & 0xFF) * unit);
    }
    cairo_set_source(cr, ramp);
    pen_box(cr, area, 2);
    cairo_pattern_destroy(ramp);

    static const int misses[] = {0, 1, LAB_HIT_RADIUS, 8, 16, (int)AIM_HEAT_TOP};
    for (size_t index = 0; index < G_N_ELEMENTS(misses); index++) {
        point at = {area.x + area.width * aim_heat_position(misses[index]),
                    area.y + area.height + 13};
        bool last = index == G_N_ELEMENTS(misses) - 1;
        pen_text(cr, at, (pen_style){11, INK_TEXT, false, last ? PEN_RIGHT : PEN_CENTRE},
                 last ? "%d px" : "%d", misses[index]);
    }
}

void lab_draw_heat_legend(const lab_view *view, cairo_t *cr) {
    int lane = view->heat_lane;
    if (lane == NO_LANE) {
        return;
    }
    box plate = {PAGE_MARGIN + LEGEND_PADDING, PAGE_TOP + LEGEND_PADDING, LEGEND_WIDTH,
                 LEGEND_HEIGHT};
    /* It keeps across from the turret, and out of the ship's half. */
    if (lab_pixel(lab.target.y) < VDP_HEIGHT / 2) {
        plate.y += PICTURE_HEIGHT - LEGEND_HEIGHT - 2 * LEGEND_PADDING;
    }
    if (lab.turret_x < VDP_WIDTH / 2) {
        plate.x += PICTURE_WIDTH - LEGEND_WIDTH - 2 * LEGEND_PADDING;
    }
    pen_ink(cr, INK_CARD, 1);
    pen_box(cr, plate, 6);
    double left = plate.x + LEGEND_PADDING;
    pen_text(cr, (point){left, plate.y + 19}, (pen_style){12, lane_ink(lane), true, PEN_LEFT},
             "How far %s misses", aim_names[view->methods[lane]]);
    draw_ramp(cr, (box){left, plate.y + 27, LEGEND_WIDTH - 2 * LEGEND_PADDING, 12});
    pen_text(cr, (point){left, plate.y + 70}, (pen_style){11, INK_QUIET, false, PEN_LEFT},
             "Up to %d px hits. Mean miss: %.1f px.", LAB_HIT_RADIUS, view->layers.mean_miss);
}
