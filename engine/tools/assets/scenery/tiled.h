/* A Tiled map as the one tall picture that Tiled shows, with black where it has nothing.
 * A setting that would make the game's picture differ from Tiled's is refused by name. */
#ifndef ASSETS_TILED_H
#define ASSETS_TILED_H

#include "engine/tools/assets/image.h"
#include "engine/tools/assets/scenery/json.h"
#include "engine/tools/assets/sources.h"

enum {
    TILED_HEIGHT_LIMIT = 8192 /* pixels: nearly seven minutes */
};

/* The picture is as wide as the screen, at least as high, and a whole number of 8x8 tiles.
 * Tilesets are found as sources_beside finds files. */
image *tiled_load(asset_sources *sources, const char *path, GError **error);
image *tiled_draw(const json_file *map, GError **error);

/* False for a tileset or a template, which may have the same extension as a map. */
bool tiled_is_map(const char *path);

#endif
