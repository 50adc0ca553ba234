/* The heat map of miss distance, and its legend. */
#include "engine/aim/analysis/heat.h"
#include "game/desktop/lab/page.h"

#define RAMP_STOPS 10

void lab_draw_heat(lab_view *view, cairo_t *cr) {
    int lane = view->heat_lane;
    if (lane != NO_LANE) {
        uint8_t method = view->methods[lane];
        const aim_velocity *own = lab_is_own(method) ? lab_own.velocities : NULL;
        pen_image(cr, lab_layers_heat(&view->layers, method, &view->grids[lane], own),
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

void lab_draw_heat_legend(const lab_view *view, cairo_t *cr, point corner, double width) {
    int lane = view->heat_lane;
    if (lane == NO_LANE) {
        return;
    }
    double baseline = corner.y + 18;
    pen_text(cr, (point){corner.x, baseline}, (pen_style){12, lane_ink(lane), true, PEN_LEFT},
             "How far %s misses", lab_method_name(view->methods[lane]));
    pen_text(cr, (point){corner.x + width, baseline}, (pen_style){12, INK_QUIET, false, PEN_RIGHT},
             "mean %.1f px", view->layers.mean_miss);
    draw_ramp(cr, (box){corner.x, baseline + 7, width, 12});
}
