/* The two costly overlays. Each is drawn once for the whole domain with the turret in its middle,
 * and again only when its method changes, so following the turret is only a shift. */
#ifndef LAB_LAYERS_H
#define LAB_LAYERS_H

#include "engine/aim/analysis/grid.h"

#include <cairo.h>

/* Start it as zeros. */
typedef struct {
    cairo_surface_t *heat;
    uint8_t heat_method;
    aim_grid heat_grid;
    double mean_miss; /* of the heat map, in pixels */
    cairo_surface_t *arrows;
    aim_grid arrows_grid;
    double arrows_zoom;
} lab_layers;

void lab_layers_free(lab_layers *layers);

/* The colour at a place on the legend, 0..1: dimmed, so that bullets and lines stand out. */
uint32_t lab_heat_ink(double position);

/* A pixel for each target, from (-AIM_MAX_DX, -AIM_MAX_DY). The velocities of `own` aim if it
 * is not NULL, then the grid unless its cell is 0, and otherwise the method. */
cairo_surface_t *lab_layers_heat(lab_layers *layers, uint8_t method, const aim_grid *grid,
                                 const aim_velocity *own);

/* A mask of the grid's cells and arrows, from the same corner, zoom times as fine. */
cairo_surface_t *lab_layers_arrows(lab_layers *layers, const aim_grid *grid, double zoom);

#endif
