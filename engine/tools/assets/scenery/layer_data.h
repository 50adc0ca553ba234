/* The cells of a Tiled tile layer, in any Tile Layer Format, whole or in chunks. */
#ifndef ASSETS_LAYER_DATA_H
#define ASSETS_LAYER_DATA_H

#include "engine/tools/assets/scenery/json.h"

#include <stdint.h>

typedef struct {
    int column;
    int row;
    uint32_t id;        /* global, flip bits included */
    const cJSON *place; /* for messages */
} layer_cell;

/* The cells that are not empty, as layer_cell. A layer that is not in chunks has the given size. */
GArray *layer_data_read(const json_file *map, const cJSON *layer, int columns, int rows,
                        GError **error);

#endif
