#include "game/tools/waves/builder.h"

#include "engine/core/video.h"
#include "engine/tools/assets/palette.h"
#include "game/game.h"

#include <string.h>

/* The difficulty that the next word names, as a bit; 0 if it is no label. */
static unsigned take_label(text_reader *text) {
    static const char *const labels[DIFFICULTY_COUNT] = {"easy:", "normal:", "hard:"};
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        if (text_accept(text, labels[i])) {
            return 1U << i;
        }
    }
    return 0;
}

bool builder_next_line(stage_builder *builder) {
    while (text_next_line(builder->text)) {
        unsigned meant = 0;
        for (unsigned label; (label = take_label(builder->text)) != 0;) {
            meant |= label;
        }
        if (!meant || meant & 1U << builder->difficulty) {
            return true;
        }
    }
    return false;
}

bool builder_number(stage_builder *builder, const char *what, int min, int max, int *value) {
    const char *word = text_word(builder->text);
    g_auto(GStrv) parts = NULL;
    if (word && strchr(word, '/')) {
        parts = g_strsplit(word, "/", DIFFICULTY_COUNT + 1);
        if (g_strv_length(parts) != DIFFICULTY_COUNT) {
            return builder_fail(builder, "%s must be one number, or three as EASY/NORMAL/HARD",
                                what);
        }
        word = parts[builder->difficulty];
    }
    g_autoptr(GError) cause = NULL;
    return text_parse_integer(word, what, min, max, value, &cause) ||
           builder_fail(builder, "%s", cause->message);
}

bool builder_byte(stage_builder *builder, const char *what, int min, int max, uint8_t *value) {
    int number = 0;
    bool read = builder_number(builder, what, min, max, &number);
    *value = (uint8_t)number;
    return read;
}

bool builder_keyword(stage_builder *builder, const char *what, const char *const *words,
                     uint8_t *index) {
    int found = 0;
    bool read = text_keyword(builder->text, what, words, &found, builder->error);
    *index = (uint8_t)found;
    return read;
}

bool builder_expect(stage_builder *builder, const char *word) {
    const char *const words[] = {word, NULL};
    uint8_t index = 0;
    return builder_keyword(builder, "word", words, &index);
}

#define METHOD_NAME(id, name, toward, along, summary) name,

bool builder_method(stage_builder *builder, uint8_t *method) {
    static const char *const names[] = {AIM_METHODS(METHOD_NAME) NULL};
    return builder_keyword(builder, "method", names, method);
}

bool builder_colour(stage_builder *builder, uint8_t *colour) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (uint8_t i = COLOUR_BLACK; i <= (uint8_t)COLOUR_WHITE; i++) {
        g_ptr_array_add(names, g_strdelimit(g_strdup(palette_colour_name(i)), " ", '-'));
    }
    g_ptr_array_add(names, NULL);
    bool read = builder_keyword(builder, "colour", (const char *const *)names->pdata, colour);
    *colour += COLOUR_BLACK;
    return read;
}

static const char *take_name(stage_builder *builder, const char *kind) {
    const char *name = text_word(builder->text);
    if (!name) {
        builder_fail(builder, "the %s's name is missing", kind);
    }
    return name;
}

bool builder_asset(stage_builder *builder, const char *kind, asset_id *id) {
    const char *name = take_name(builder, kind);
    if (!name) {
        return false;
    }
    g_autofree char *quoted = text_quote(name);
    *id = pack_find(builder->pack, kind, name);
    return *id || builder_fail(builder, "the data folder has no %s named %s", kind, quoted);
}

const uint8_t *builder_asset_bytes(const stage_builder *builder, asset_id id) {
    return pack_bytes(builder->pack, pack_handle(builder->pack, id));
}

char *builder_new_name(stage_builder *builder, const char *kind, GHashTable *table) {
    const char *name = take_name(builder, kind);
    g_autofree char *key = name ? g_ascii_strdown(name, -1) : NULL;
    if (key && g_hash_table_contains(table, key)) {
        g_autofree char *quoted = text_quote(name);
        builder_fail(builder, "the %s name %s is taken", kind, quoted);
        return NULL;
    }
    return g_steal_pointer(&key);
}

void *builder_old_name(stage_builder *builder, const char *kind, GHashTable *table) {
    const char *name = take_name(builder, kind);
    if (!name) {
        return NULL;
    }
    g_autofree char *key = g_ascii_strdown(name, -1);
    void *value = g_hash_table_lookup(table, key);
    if (!value) {
        g_autofree char *quoted = text_quote(name);
        builder_fail(builder, "no %s named %s is defined above this line", kind, quoted);
    }
    return value;
}

stage_place builder_add(stage_builder *builder, const void *bytes, size_t size) {
    if (builder->block->len % 2) {
        bytes_add(builder->block, 0);
    }
    guint place = builder->block->len;
    g_byte_array_append(builder->block, bytes, (guint)size);
    return (stage_place)place;
}
