#include "game/tools/waves/sheets.h"

bool sheets_place_kit(stage_builder *builder) {
    static const struct {
        const char *name;
        uint8_t slot;
        uint8_t frames;
        uint8_t layers;
    } kit[] = {{"ship", SLOT_SHIP, 3, 2},
               {"shot", SLOT_SHOT, 3, 1},
               {"dart", SLOT_DART, 1, 1},
               {"missile", SLOT_MISSILE, 4, 1},
               {"explosion", SLOT_EXPLOSION, 4, 1},
               {"pickup", SLOT_PICKUP, PICKUP_NONE, 1},
               {"bullets", SLOT_BULLETS, AIM_METHOD_COUNT, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(kit); i++) {
        asset_id id = pack_find(builder->pack, "sprite", kit[i].name);
        const sprite_sheet *sheet = id ? (const void *)builder_asset_bytes(builder, id) : NULL;
        if (!sheet || sheet->frames != kit[i].frames || sheet->layers != kit[i].layers) {
            g_set_error(builder->error, TEXT_ERROR, TEXT_ERROR_INVALID,
                        "sprites/%s.png: every stage needs this file, with %d frame%s in %s",
                        kit[i].name, kit[i].frames, kit[i].frames == 1 ? "" : "s",
                        kit[i].layers == 1 ? "one colour" : "two colours");
            return false;
        }
        builder->first_slots[id] = kit[i].slot + 1;
    }
    builder->free_slot = SLOT_STAGE;
    return true;
}

static int patterns_of(const stage_builder *builder, asset_id id) {
    const sprite_sheet *sheet = (const void *)builder_asset_bytes(builder, id);
    return sheet->frames * sheet->layers;
}

bool sheets_read_sprite(stage_builder *builder, const sprite_sheet **sheet, uint8_t *pattern) {
    asset_id id = 0;
    if (!builder_asset(builder, "sprite", &id)) {
        return false;
    }
    *sheet = (const sprite_sheet *)builder_asset_bytes(builder, id);
    if (!builder->first_slots[id] && !builder->checking) {
        builder->first_slots[id] = (uint8_t)(MIN(builder->free_slot, SPRITE_SLOTS) + 1);
        builder->free_slot += patterns_of(builder, id);
        bytes_add(builder->sheets, id);
    }
    *pattern = (uint8_t)((builder->first_slots[id] - 1) * SPRITE_PATTERN_STEP);
    return true;
}

bool sheets_add(stage_builder *builder) {
    GByteArray *sheets = builder->sheets;
    if (builder->free_slot <= SPRITE_SLOTS) {
        bytes_add(sheets, 0);
        builder->header.sheets = builder_add(builder, sheets->data, sheets->len);
        return true;
    }
    asset_id largest = sheets->data[0];
    for (guint i = 1; i < sheets->len; i++) {
        if (patterns_of(builder, sheets->data[i]) > patterns_of(builder, largest)) {
            largest = sheets->data[i];
        }
    }
    const sprite_sheet *sheet = (const void *)builder_asset_bytes(builder, largest);
    g_set_error(builder->error, TEXT_ERROR, TEXT_ERROR_INVALID,
                "%s: its %d frames of 16x16 pixels in %s make it the largest sprite of %s, whose "
                "sprites need %d patterns (one for each frame and colour); there is room for %d",
                pack_path(builder->pack, largest), sheet->frames,
                sheet->layers == 1 ? "one colour" : "two colours", text_name(builder->text),
                builder->free_slot - SLOT_STAGE, SPRITE_SLOTS - SLOT_STAGE);
    return false;
}
