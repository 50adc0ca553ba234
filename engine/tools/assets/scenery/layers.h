/* The layers of a Tiled map that show, taken out of their groups, from the lowest up. */
#ifndef ASSETS_LAYERS_H
#define ASSETS_LAYERS_H

#include "engine/tools/assets/scenery/json.h"

typedef struct {
    const cJSON *layer;
    int x; /* how far its own offset and those of its groups move it */
    int y;
    GArray *cells; /* of layer_cell, in a tile layer; otherwise NULL */
} placed_layer;

/* Of placed_layer. A layer with an effect that the video chip lacks is refused by name. */
GArray *layers_list(const json_file *map, int columns, int rows, GError **error);

bool layers_item_shows(const cJSON *item);

#endif
