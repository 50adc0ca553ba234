/* The tilesets of a Tiled map, embedded in it or in files of their own: each one picture cut into
 * tiles, or a collection of pictures. */
#ifndef ASSETS_TILESET_H
#define ASSETS_TILESET_H

#include "engine/tools/assets/image.h"
#include "engine/tools/assets/scenery/json.h"

/* Where a tile's pixels are, and how its tileset wants it placed. */
typedef struct {
    const image *sheet;
    int left;
    int top;
    int width;
    int height;
    int offset_x;
    int offset_y;
    int anchor_x; /* the point by which an object is placed, in halves from the top left */
    int anchor_y;
    bool fits_grid; /* Tiled scales it to a cell */
} tile_source;

/* An empty list. Free it with g_ptr_array_unref. */
GPtrArray *tilesets_new(void);

/* Adds the tileset that an entry of a map or a template holds or names. */
bool tilesets_add(GPtrArray *tilesets, const json_file *file, const cJSON *entry, GError **error);

/* False if no tileset has that global id, given without its flip bits. */
bool tilesets_find(const GPtrArray *tilesets, uint32_t id, tile_source *source);

/* The picture of a tileset, a tile or an image layer, without its transparent colour. */
image *tileset_load_image(const json_file *file, const cJSON *owner, GError **error);

#endif
