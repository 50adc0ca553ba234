#include "game/tools/waves/enemy.h"

#include "engine/core/hardware.h"
#include "game/tools/waves/definition.h"
#include "game/tools/waves/sheet_sets.h"

#include <string.h>

enum {
    POINTS_LIMIT = 50000,
    DEFAULT_POINTS = 100,
    POINTS_UNIT = 10
};

static bool read_look(stage_builder *builder, actor_traits *traits) {
    asset_id id = 0;
    if (!sheet_sets_read_sprite(builder, &id, &traits->pattern)) {
        return false;
    }
    const sprite_sheet *sheet = (const void *)builder_asset_bytes(builder, id);
    int played = sheet->frames >= 4 ? 4 : MIN(sheet->frames, 2);
    traits->animation = (uint8_t)((played - 1) * SPRITE_PATTERN_STEP);
    traits->colour = sheet->colours[0];
    traits->second_layer = sheet->layers == 2 ? (uint8_t)(sheet->frames * SPRITE_PATTERN_STEP) : 0;
    traits->second_colour = sheet->colours[1];
    traits->flags |= ACTOR_SHOWN;
    return true;
}

static bool read_script(stage_builder *builder, asset_handle *script) {
    *script = 0;
    return text_accept(builder->text, "none") ||
           builder->read_script(builder, RUN_BY_ENEMY, script);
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
    TRAIT_FLIPPED,
    TRAIT_METHOD,
    TRAIT_PATH,
    TRAIT_FIRES,
    TRAIT_DIES,
    TRAIT_DROPS
};

static bool read_trait_name(stage_builder *builder, const char *const *others, uint8_t *trait) {
    static const char *const traits[] = {"sprite", "colour",   "still",   "health", "points",
                                         "ground", "harmless", "flipped", "method", "path",
                                         "fires",  "dies",     "drops"};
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
        type->traits.flags &= (uint8_t)~(ACTOR_TOUCHES | ACTOR_TARGET);
        return true;
    case TRAIT_FLIPPED:
        type->sides = THREAD_FLIPPED;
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
        return builder_choice(builder, "pick-up", pickups, &type->drop);
    }
}

static void read_traits(stage_builder *builder, void *result) {
    static const char *const no_others[] = {NULL};
    enemy_type *type = result;
    *type =
        (enemy_type){.traits = {.strength = 1, .flags = ACTOR_LIVE | ACTOR_TOUCHES | ACTOR_TARGET},
                     .points = DEFAULT_POINTS / POINTS_UNIT,
                     .drop = PICKUP_NONE,
                     .method = builder->header.method};
    text_next_line(builder->text);
    while (text_peek(builder->text)) {
        if (!enemy_read_trait(builder, type, no_others)) {
            return;
        }
    }
    if (!(type->traits.flags & ACTOR_SHOWN) && type->traits.role != ROLE_HARMLESS) {
        builder_fail(builder, "an enemy needs a sprite, unless it is harmless");
    }
}

bool enemy_read_definition(stage_builder *builder) {
    definition *added = definition_add(builder, "enemy", builder->enemies);
    enemy_type unused;
    if (added) {
        g_string_printf(added->body.words, "%s\n", text_rest(builder->text));
        definition_check(builder, added, read_traits, &unused);
    }
    return added;
}

static bool give_kind(stage_builder *builder, definition *enemy) {
    if (enemy->kind || builder->checking) {
        return true;
    }
    if (builder->kinds == UINT8_MAX) {
        builder_fail(builder, "a stage may use at most %d different enemies", UINT8_MAX);
        return builder_give_up(builder);
    }
    enemy->kind = (uint8_t)++builder->kinds;
    return true;
}

bool enemy_read_kind(stage_builder *builder, uint8_t *kind) {
    definition *found =
        definition_find(builder, "enemy", builder->enemies, builder_phrase(builder));
    bool read = found && give_kind(builder, found);
    *kind = read ? found->kind : 0;
    return read;
}

bool enemy_read_name(stage_builder *builder, enemy_type *type) {
    g_auto(definition_call) call = {0};
    if (!definition_read_call(builder, "enemy", builder->enemies, builder_phrase(builder), &call) ||
        !give_kind(builder, call.callee)) {
        return false;
    }
    definition *enemy = call.callee;
    if (!call.arguments[0] && (enemy->has_type || builder->checking)) {
        *type = enemy->type;
        return true;
    }
    if (!definition_expand(builder, &call, read_traits, type)) {
        return false;
    }
    type->kind = enemy->kind;
    enemy->type = *type;
    enemy->has_type = true;
    return true;
}

stage_place enemy_add(stage_builder *builder, const enemy_type *type) {
    const GByteArray *block = builder->block;
    if (builder->checking || block->len > HW_BANK_SIZE) {
        return 0;
    }
    for (guint place = sizeof(stage_header); place + sizeof *type <= block->len; place += 2) {
        if (memcmp(block->data + place, type, sizeof *type) == 0) {
            return (stage_place)place;
        }
    }
    return builder_add(builder, type, sizeof *type);
}
