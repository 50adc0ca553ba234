/* The tilesets of a Tiled map, embedded in it or in JSON files of their own. */
#ifndef ASSETS_TILESET_H
#define ASSETS_TILESET_H

#include "engine/tools/assets/image.h"
#include "engine/tools/assets/scenery/json.h"
#include "engine/tools/assets/sources.h"

/* Where a tile's pixels are. */
typedef struct {
    const image *sheet;
    int left;
    int top;
} tile_source;

/* Every tileset must have the map's tile size. Free the result with g_ptr_array_unref. */
GPtrArray *tilesets_load(asset_sources *sources, const json_file *map, int tile_size,
                         GError **error);

/* False if no tileset has that global id, given without its flip bits. */
bool tilesets_find(const GPtrArray *tilesets, uint32_t id, tile_source *source);

#endif
