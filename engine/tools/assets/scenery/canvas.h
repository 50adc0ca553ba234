/* Draws the layers of a Tiled map as Tiled does: tiles, tiles placed as objects, and images. */
#ifndef ASSETS_CANVAS_H
#define ASSETS_CANVAS_H

#include "engine/tools/assets/image.h"
#include "engine/tools/assets/scenery/layers.h"

typedef struct {
    const json_file *map;
    const GPtrArray *tilesets;
    int cell_width;
    int cell_height;
    image *picture;
    int left; /* the picture's corner in the map, in pixels: 0 unless the map is infinite */
    int top;
} map_canvas;

bool canvas_draw_layer(const map_canvas *canvas, const placed_layer *placed, GError **error);

#endif
