/* The cells of a Tiled tile layer, in any Tile Layer Format but Zstandard. */
#ifndef ASSETS_LAYER_DATA_H
#define ASSETS_LAYER_DATA_H

#include "engine/tools/assets/scenery/json.h"

#include <stdint.h>

/* Fills cells with exactly count global tile ids, flip bits included. */
bool layer_data_read(const json_file *map, const cJSON *layer, uint32_t *cells, size_t count,
                     GError **error);

#endif
