/* Compiles a Tiled map to the plan of engine/core/scroll_format.h. */
#ifndef ASSETS_SCENERY_H
#define ASSETS_SCENERY_H

#include "engine/tools/assets/image.h"
#include "engine/tools/assets/pack.h"
#include "engine/tools/assets/scenery/route.h"

/* At a steady speed. */
asset_compiler scenery_compile;

/* The same from the map's picture, as tiled_load gives it. path is for messages. */
bool scenery_compile_picture(asset_pack *pack, const image *picture, const char *path,
                             asset_handle *handle, GError **error);

/* The same along any route that ends at the picture's top. Where it stops on the way, the screen
 * must be one flat colour. */
bool scenery_compile_route(asset_pack *pack, const image *picture, const route *way,
                           const char *path, asset_handle *handle, GError **error);

#endif
