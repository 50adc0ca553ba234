/* Tunes and effects into the pack, as ASSET_TUNE_* and ASSET_EFFECT_*. */
#ifndef ASSETS_MUSIC_H
#define ASSETS_MUSIC_H

#include "engine/tools/assets/pack.h"

/* Compiles MML files, each of which may use what the common.mml beside it defines. An effect with
 * no reserved id follows the one defined before it. Mistakes are gathered as in mistakes.h. It also
 * adds ASSET_SOUND_NAMES, which engine/host/jukebox.h reads: for each piece its id, 1 for an effect
 * or 0 for a tune, and its name as a string; then a 0. */
bool music_compile(asset_pack *pack, const GPtrArray *paths, GError **error);

#endif
