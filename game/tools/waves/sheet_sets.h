/* The sprite sheets that a stage loads, and the slots of their patterns. The waves have one set of
 * sheets, and each fight has another. */
#ifndef WAVES_SHEET_SETS_H
#define WAVES_SHEET_SETS_H

#include "engine/core/sprites.h"
#include "game/tools/waves/builder.h"

/* Begins the waves' set, and checks that the sprites which every stage has fit their places. */
bool sheet_sets_begin(stage_builder *builder);

/* Begins another fight's. */
void sheet_sets_begin_fight(stage_builder *builder);

/* A sprite's name. Gives it slots in builder->sheets, if this is its first use there. */
bool sheet_sets_read_sprite(stage_builder *builder, asset_id *found, uint8_t *pattern);

/* Notes a mistake if the video chip has no room for the waves' set, or the last fight's. */
void sheet_sets_finish(stage_builder *builder);

#endif
