#include "game/tools/waves/sheet_sets.h"

enum {
    PATTERN_LIMIT = SPRITE_SLOTS - SLOT_STAGE
};

/* The list is filled in as the sprites are met. */
static void begin_set(stage_builder *builder, sheet_set *set) {
    static const asset_id none[PATTERN_LIMIT + 1];
    *set = (sheet_set){.list = builder_add(builder, none, sizeof none), .free_slot = SLOT_STAGE};
    for (int id = 0; id <= UINT8_MAX; id++) {
        uint8_t slot = builder->wave_sheets.first_slots[id];
        set->first_slots[id] = slot <= SLOT_STAGE ? slot : 0;
    }
    builder->sheets = set;
}

bool sheet_sets_begin(stage_builder *builder) {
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
    begin_set(builder, &builder->wave_sheets);
    builder->header.sheets = builder->wave_sheets.list;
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
        builder->wave_sheets.first_slots[id] = kit[i].slot + 1;
    }
    return true;
}

static int patterns_of(const stage_builder *builder, asset_id id) {
    const sprite_sheet *sheet = (const void *)builder_asset_bytes(builder, id);
    return sheet->frames * sheet->layers;
}

bool sheet_sets_read_sprite(stage_builder *builder, asset_id *found, uint8_t *pattern) {
    asset_id id = 0;
    if (!builder_asset(builder, "sprite", &id)) {
        return false;
    }
    *found = id;
    sheet_set *set = builder->sheets;
    if (!set->first_slots[id] && !builder->checking) {
        set->first_slots[id] = (uint8_t)(MIN(set->free_slot, SPRITE_SLOTS) + 1);
        set->free_slot += patterns_of(builder, id);
        if (!set->largest || patterns_of(builder, id) > patterns_of(builder, set->largest)) {
            set->largest = id;
        }
        if (set->count < PATTERN_LIMIT) {
            builder->block->data[set->list + set->count++] = id;
        }
    }
    *pattern = (uint8_t)((set->first_slots[id] - 1) * SPRITE_PATTERN_STEP);
    return true;
}

static void check_room(stage_builder *builder, const sheet_set *set) {
    if (set->free_slot <= SPRITE_SLOTS) {
        return;
    }
    const sprite_sheet *sheet = (const void *)builder_asset_bytes(builder, set->largest);
    g_set_error(builder->error, TEXT_ERROR, TEXT_ERROR_INVALID,
                "%s: its %d frames of 16x16 pixels in %s make it the largest sprite of %s of %s, "
                "where they need %d patterns (one for each frame and colour); there is room for %d",
                pack_path(builder->pack, set->largest), sheet->frames,
                sheet->layers == 1 ? "one colour" : "two colours",
                set == &builder->wave_sheets ? "the waves" : "a fight", text_name(builder->text),
                set->free_slot - SLOT_STAGE, PATTERN_LIMIT);
    builder_note_mistake(builder);
}

void sheet_sets_begin_fight(stage_builder *builder) {
    check_room(builder, &builder->fight_sheets);
    begin_set(builder, &builder->fight_sheets);
}

void sheet_sets_finish(stage_builder *builder) {
    check_room(builder, &builder->wave_sheets);
    check_room(builder, &builder->fight_sheets);
}
