#include "game/tools/waves/builder.h"

#include "engine/core/video.h"
#include "engine/tools/assets/palette.h"
#include "game/game.h"
#include "game/tools/waves/arithmetic.h"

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
    if (builder->line_is_held) {
        builder->line_is_held = false;
        return true;
    }
    while (!builder->gave_up && text_next_line(builder->text)) {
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

const char *builder_phrase(stage_builder *builder) {
    g_autoptr(GString) phrase = g_string_new(NULL);
    int open = 0;
    for (const char *word; (open > 0 || !phrase->len) && (word = text_word(builder->text));) {
        g_string_append(g_string_append(phrase, phrase->len ? " " : ""), word);
        for (; *word; word++) {
            open += (*word == '(') - (*word == ')');
        }
    }
    return phrase->len ? g_string_chunk_insert_const(builder->words, phrase->str) : NULL;
}

const char *builder_value(stage_builder *builder) {
    const scope *where = builder->scope;
    const char *value = scope_resolve(&where, builder_phrase(builder));
    return value && builder_count_work(builder, strlen(value)) ? value : NULL;
}

bool builder_number(stage_builder *builder, const char *what, int min, int max, int *value) {
    const char *sum = builder_phrase(builder);
    int number = 0;
    if (!sum) {
        return builder_fail(builder, "missing %s, a whole number from %d to %d", what, min, max);
    }
    if (!arithmetic_evaluate(builder, sum, what, &number)) {
        return false;
    }
    if (number < min || number > max) {
        return builder_fail(builder, "%s must be a whole number from %d to %d, not %d", what, min,
                            max, number);
    }
    *value = number;
    return true;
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

bool builder_choice(stage_builder *builder, const char *what, const char *const *words,
                    uint8_t *index) {
    g_autoptr(GError) cause = NULL;
    int found = 0;
    bool read = text_parse_keyword(builder_value(builder), what, words, &found, &cause);
    *index = (uint8_t)found;
    return read || builder_fail(builder, "%s", cause->message);
}

bool builder_expect(stage_builder *builder, const char *word) {
    const char *const words[] = {word, NULL};
    uint8_t index = 0;
    return builder_keyword(builder, "word", words, &index);
}

#define METHOD_NAME(id, name, toward, along, summary) name,

bool builder_method(stage_builder *builder, uint8_t *method) {
    static const char *const names[] = {AIM_METHODS(METHOD_NAME) NULL};
    return builder_choice(builder, "method", names, method);
}

bool builder_colour(stage_builder *builder, uint8_t *colour) {
    bool read = builder_choice(builder, "colour", palette_colour_words(), colour);
    *colour += COLOUR_BLACK;
    return read;
}

bool builder_asset(stage_builder *builder, const char *kind, asset_id *id) {
    const char *name = builder_value(builder);
    if (!name) {
        return builder_fail(builder, "the %s's name is missing", kind);
    }
    g_autofree char *quoted = text_quote(name);
    *id = pack_find(builder->pack, kind, name);
    return *id || builder_fail(builder, "the data folder has no %s named %s", kind, quoted);
}

const uint8_t *builder_asset_bytes(const stage_builder *builder, asset_id id) {
    return pack_bytes(builder->pack, pack_handle(builder->pack, id));
}

stage_place builder_add(stage_builder *builder, const void *bytes, size_t size) {
    if (builder->block->len % 2) {
        bytes_add(builder->block, 0);
    }
    guint place = builder->block->len;
    g_byte_array_append(builder->block, bytes, (guint)size);
    return (stage_place)place;
}
