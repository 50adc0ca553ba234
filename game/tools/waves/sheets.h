/* The sprite sheets that a stage loads, and the slots of their patterns. */
#ifndef WAVES_SHEETS_H
#define WAVES_SHEETS_H

#include "engine/core/sprites.h"
#include "game/tools/waves/builder.h"

/* Notes where the sprites that every stage has are loaded, and checks that they fit there. */
bool sheets_place_kit(stage_builder *builder);

/* A sprite's name. Gives it slots if this is its first use. */
bool sheets_read_sprite(stage_builder *builder, const sprite_sheet **sheet, uint8_t *pattern);

/* Adds the list to the block, if the video chip has room for them all. */
bool sheets_add(stage_builder *builder);

#endif
