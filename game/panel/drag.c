#include "game/panel/parts.h"

#define GRAB_RADIUS (12.0 * PANEL_ZOOM)

lab_placer *lab_grab(const lab_view *view, point on_panel) {
    double to_turret = hypot(on_panel.x - turret_on_panel().x, on_panel.y - turret_on_panel().y);
    double to_ship = hypot(on_panel.x - ship_on_panel().x, on_panel.y - ship_on_panel().y);
    return to_turret < MIN(GRAB_RADIUS * view->enlargement, to_ship) ? lab_place_turret
                                                                     : lab_place_target;
}

/* A new place is a new experiment, so the counts start again. */
void lab_drag(lab_placer *held, point on_panel) {
    held((int16_t)floor((on_panel.x - PANEL_MARGIN) / PANEL_ZOOM),
         (int16_t)floor((on_panel.y - PANEL_TOP) / PANEL_ZOOM));
    lab_reset();
}
