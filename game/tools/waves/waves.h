/* Compiles a stage's waves, described in docs/waves.md, to game/play/stage_format.h. */
#ifndef ASSETS_WAVES_H
#define ASSETS_WAVES_H

#include "engine/tools/assets/pack.h"

asset_compiler waves_compile;

/* `name` stands for the file in messages. */
bool waves_compile_text(asset_pack *pack, const char *name, const void *bytes, size_t size,
                        asset_handle *handle, GError **error);

#endif
