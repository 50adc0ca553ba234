#include "game/panel/parts.h"

#define GRAB_RADIUS (12.0 * PANEL_ZOOM)

lab_placer *lab_grab(const lab_view *view, point at) {
    double to_turret = hypot(at.x - turret_on_panel().x, at.y - turret_on_panel().y);
    double to_ship = hypot(at.x - ship_on_panel().x, at.y - ship_on_panel().y);
    return to_turret < MIN(GRAB_RADIUS * view->enlargement, to_ship) ? lab_place_turret
                                                                     : lab_place_target;
}

/* A new place is a new experiment, so the counts start again. */
void lab_drag(lab_placer *held, point at) {
    held((int16_t)floor((at.x - PANEL_MARGIN) / PANEL_ZOOM),
         (int16_t)floor((at.y - PANEL_TOP) / PANEL_ZOOM));
    lab_reset();
}
