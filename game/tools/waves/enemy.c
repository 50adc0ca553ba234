#include "game/tools/waves/enemy.h"

#include <string.h>

enum {
    POINTS_LIMIT = 50000,
    DEFAULT_POINTS = 100,
    POINTS_UNIT = 10
};

bool enemy_place_kit(stage_builder *builder) {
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

bool enemy_read_sprite(stage_builder *builder, const sprite_sheet **sheet, uint8_t *pattern) {
    asset_id id = 0;
    if (!builder_asset(builder, "sprite", &id)) {
        return false;
    }
    *sheet = (const sprite_sheet *)builder_asset_bytes(builder, id);
    if (!builder->first_slots[id]) {
        builder->first_slots[id] = (uint8_t)(builder->free_slot + 1);
        builder->free_slot += (*sheet)->frames * (*sheet)->layers;
        bytes_add(builder->sheets, id);
    }
    *pattern = (uint8_t)((builder->first_slots[id] - 1) * SPRITE_PATTERN_STEP);
    return builder->free_slot <= SPRITE_SLOTS ||
           builder_fail(builder,
                        "with this sprite the stage has %d patterns (one for each frame and "
                        "colour); there is room for %d",
                        builder->free_slot - SLOT_STAGE, SPRITE_SLOTS - SLOT_STAGE);
}

static bool read_look(stage_builder *builder, actor_traits *traits) {
    const sprite_sheet *sheet = NULL;
    if (!enemy_read_sprite(builder, &sheet, &traits->pattern)) {
        return false;
    }
    int played = sheet->frames >= 4 ? 4 : MIN(sheet->frames, 2);
    traits->animation = (uint8_t)((played - 1) * SPRITE_PATTERN_STEP);
    traits->colour = sheet->colours[0];
    traits->second_layer = sheet->layers == 2 ? (uint8_t)(sheet->frames * SPRITE_PATTERN_STEP) : 0;
    traits->second_colour = sheet->colours[1];
    traits->flags |= ACTOR_SHOWN;
    return true;
}

static bool read_script(stage_builder *builder, stage_place *place) {
    if (text_accept(builder->text, "none")) {
        *place = 0;
        return true;
    }
    const stage_place *found = builder_old_name(builder, "script", builder->scripts);
    *place = found ? *found : 0;
    return found;
}

static bool read_points(stage_builder *builder, uint16_t *tens) {
    int points = 0;
    if (!builder_number(builder, "points", 0, POINTS_LIMIT, &points)) {
        return false;
    }
    *tens = (uint16_t)(points / POINTS_UNIT);
    return points % POINTS_UNIT == 0 || builder_fail(builder, "points must be a multiple of 10");
}

enum {
    TRAIT_SPRITE,
    TRAIT_COLOUR,
    TRAIT_STILL,
    TRAIT_HEALTH,
    TRAIT_POINTS,
    TRAIT_GROUND,
    TRAIT_HARMLESS,
    TRAIT_METHOD,
    TRAIT_PATH,
    TRAIT_FIRES,
    TRAIT_DIES,
    TRAIT_DROPS
};

static bool read_trait_name(stage_builder *builder, const char *const *others, uint8_t *trait) {
    static const char *const traits[] = {"sprite", "colour", "still",    "health",
                                         "points", "ground", "harmless", "method",
                                         "path",   "fires",  "dies",     "drops"};
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(traits); i++) {
        g_ptr_array_add(words, (void *)traits[i]);
    }
    do {
        g_ptr_array_add(words, (void *)*others);
    } while (*others++);
    return builder_keyword(builder, "word", (const char *const *)words->pdata, trait);
}

bool enemy_read_trait(stage_builder *builder, enemy_type *type, const char *const *others) {
    static const char *const pickups[] = {"forward", "radar", "missile", "bomb", "none", NULL};
    uint8_t trait = 0;
    if (!read_trait_name(builder, others, &trait)) {
        return false;
    }
    switch (trait) {
    case TRAIT_SPRITE:
        return read_look(builder, &type->traits);
    case TRAIT_COLOUR:
        return builder_colour(builder, &type->traits.colour);
    case TRAIT_STILL:
        type->traits.animation = 0;
        return true;
    case TRAIT_HEALTH:
        return builder_byte(builder, "health", 1, UINT8_MAX, &type->traits.strength);
    case TRAIT_POINTS:
        return read_points(builder, &type->points);
    case TRAIT_GROUND:
        type->traits.flags = (uint8_t)((type->traits.flags | ACTOR_GROUND) & ~ACTOR_TOUCHES);
        return true;
    case TRAIT_HARMLESS:
        type->traits.role = ROLE_HARMLESS;
        type->traits.flags &= (uint8_t) ~(ACTOR_TOUCHES | ACTOR_TARGET);
        return true;
    case TRAIT_METHOD:
        return builder_method(builder, &type->method);
    case TRAIT_PATH:
        return read_script(builder, &type->path);
    case TRAIT_FIRES:
        return read_script(builder, &type->gun);
    case TRAIT_DIES:
        return read_script(builder, &type->death);
    default:
        return builder_keyword(builder, "pick-up", pickups, &type->drop);
    }
}

bool enemy_read_definition(stage_builder *builder) {
    static const char *const no_others[] = {NULL};
    g_autofree char *name = builder_new_name(builder, "enemy", builder->enemies);
    if (!name) {
        return false;
    }
    enemy_type type = {
        .traits = {.strength = 1, .flags = ACTOR_LIVE | ACTOR_TOUCHES | ACTOR_TARGET},
        .points = DEFAULT_POINTS / POINTS_UNIT,
        .drop = PICKUP_NONE,
        .method = builder->header.method};
    while (text_peek(builder->text)) {
        if (!enemy_read_trait(builder, &type, no_others)) {
            return false;
        }
    }
    if (!(type.traits.flags & ACTOR_SHOWN) && type.traits.role != ROLE_HARMLESS) {
        return builder_fail(builder, "an enemy needs a sprite, unless it is harmless");
    }
    enemy_type *stored = g_new(enemy_type, 1);
    *stored = type;
    g_hash_table_insert(builder->enemies, g_steal_pointer(&name), stored);
    return true;
}

bool enemy_read_name(stage_builder *builder, enemy_type *type) {
    const enemy_type *found = builder_old_name(builder, "enemy", builder->enemies);
    if (found) {
        *type = *found;
    }
    return found;
}

stage_place enemy_add(stage_builder *builder, const enemy_type *type) {
    const GByteArray *block = builder->block;
    for (guint place = sizeof(stage_header); place + sizeof *type <= block->len; place += 2) {
        if (memcmp(block->data + place, type, sizeof *type) == 0) {
            return (stage_place)place;
        }
    }
    return builder_add(builder, type, sizeof *type);
}
