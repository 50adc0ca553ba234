/* Compiles a stage's card, as docs/modding.md describes it. */
#ifndef ASSETS_CARD_H
#define ASSETS_CARD_H

#include "engine/tools/assets/pack.h"
#include "game/stages.h"

/* Sets the entry's card and name. `path` is NULL for a stage with no card file: then, and for each
 * line that the file leaves out, the stage's name and aim method make a plain card. */
bool card_compile(asset_pack *pack, const char *path, const char *name, uint8_t method,
                  stage_entry *entry, GError **error);

#endif
