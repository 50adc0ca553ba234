#include "game/tools/waves/boss_picture.h"

#include "engine/core/video.h"
#include "engine/tools/assets/cover.h"
#include "engine/tools/assets/palette.h"
#include "engine/tools/assets/sky.h"

bool boss_read_sky(stage_builder *builder, asset_handle *sky_asset) {
    const char *name = builder_value(builder);
    g_autoptr(GError) cause = NULL;
    int colour = 0;
    if (text_parse_keyword(name, "colour", palette_colour_words(), &colour, &cause)) {
        *sky_asset = sky_add_flat(builder->pack, (uint8_t)(COLOUR_BLACK + colour));
        return true;
    }
    asset_id id = name ? pack_find(builder->pack, "sky", name) : 0;
    if (!id) {
        return builder_fail(builder, "%s; or name a file of the folder skies", cause->message);
    }
    *sky_asset = pack_handle(builder->pack, id);
    return true;
}

/* In a full cartridge a handle leads to other bytes. That is reported later. */
bool boss_add_picture(stage_builder *builder, asset_handle sky_asset, asset_handle *cover_asset) {
    const fight_draft *fight = &builder->fight;
    cover_frames frames = {.picture = fight->picture,
                           .cells = fight->cells->data,
                           .rows = fight->rows,
                           .count = (int)fight->cells->len / (fight->columns * fight->rows),
                           .drawn = fight->frames};
    return pack_is_full(builder->pack) ||
           cover_compile(builder->pack, &frames, sky_asset, cover_asset, builder->error);
}
