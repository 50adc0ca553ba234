/* What a boss is drawn with: its sky, and its picture as a cover of the field. */
#ifndef WAVES_BOSS_PICTURE_H
#define WAVES_BOSS_PICTURE_H

#include "game/tools/waves/builder.h"

/* The name of a file of data/skies, or a colour for a flat sky. */
bool boss_read_sky(stage_builder *builder, asset_handle *sky_asset);

/* The picture of the fight that has been read, with every frame of its wipes. */
bool boss_add_picture(stage_builder *builder, asset_handle sky_asset, asset_handle *cover_asset);

#endif
