#include "game/tools/waves/script.h"

#include "engine/core/hardware.h"
#include "game/tools/waves/definition.h"
#include "game/tools/waves/enemy.h"
#include "game/tools/waves/statements.h"

#include <string.h>

#define SCRIPT_BYTES_LIMIT (64 * KIBIBYTE) /* of a stage at one difficulty */

enum {
    BLOCK_LIMIT = 32,
    FOR_LIMIT = 1000,
    PERCENT = 100
};

/* The first five open a block, which "end" closes. */
enum {
    WORD_REPEAT,
    WORD_FOREVER,
    WORD_FOR,
    WORD_WHILE,
    WORD_IF,
    WORD_ELSE,
    WORD_END,
    WORD_OTHER
};

static const char *const block_words[] = {"repeat", "forever", "for", "while",
                                          "if",     "else",    "end", NULL};

static int index_of(const char *word, const char *const *words) {
    int index = 0;
    while (words[index] && (!word || g_ascii_strcasecmp(word, words[index]) != 0)) {
        index++;
    }
    return index;
}

static bool is_among(const char *word, const char *const *words) {
    return words[index_of(word, words)];
}

static const statement *find_statement(const char *word) {
    const statement *found = statements;
    while (found->word && g_ascii_strcasecmp(word, found->word) != 0) {
        found++;
    }
    return found->word ? found : NULL;
}

/* ---- Keeping a block's text for later ---- */

/* A script that lacks its end is over when a line starts with one of these. */
static bool next_line_of_block(stage_builder *builder) {
    static const char *const outside[] = {"script", "enemy", "at", "boss", "phase", NULL};
    if (builder->scope) {
        return text_next_line(builder->text);
    }
    bool found = builder_next_line(builder);
    builder->line_is_held = found && is_among(text_peek(builder->text), outside);
    return found && !builder->line_is_held;
}

/* Copies the words up to the "end" of the block that has just been opened, and takes that too. */
static bool copy_block(stage_builder *builder, excerpt *body) {
    static const char *const before_names[] = {"spawn", "mark",  "frame",  "face", "sound",
                                               "with",  "alive", "follow", NULL};
    int line = body->line;
    bool is_name = false;
    for (int open = 1;;) {
        const char *word = text_word(builder->text);
        if (!word) {
            if (!next_line_of_block(builder)) {
                g_string_truncate(body->words, 0);
                return text_fail_at(builder->text, body->line, builder->error,
                                    "this script, or a loop or an if in it, has no end");
            }
            for (; line < text_line_number(builder->text); line++) {
                g_string_append_c(body->words, '\n');
            }
            continue;
        }
        int kind = is_name ? WORD_OTHER : index_of(word, block_words);
        open += (kind <= WORD_IF) - (kind == WORD_END);
        if (!open) {
            return true;
        }
        is_name = !is_name && is_among(word, before_names);
        g_string_append_c(g_string_append(body->words, word), ' ');
    }
}

/* ---- Blocks ---- */

/* NOLINTBEGIN(misc-no-recursion): blocks nest, as far as BLOCK_LIMIT */

static int read_block(script_code *code);

/* A whole excerpt, in which every block is closed. */
static void read_body(stage_builder *builder, void *code) {
    while (read_block(code) != WORD_OTHER) {
        builder_fail(builder, "this else or end has no block to close");
        builder_note_mistake(builder);
    }
}

static bool starts_statement(stage_builder *builder, const char *word) {
    return is_among(word, block_words) || find_statement(word) ||
           definition_exists(builder, builder->scripts, word);
}

/* After a mistake, goes on at the next word that can begin a statement. */
static void recover(script_code *code) {
    stage_builder *builder = code->builder;
    builder_note_mistake(builder);
    code->has_waited = true; /* the wrong statement may have been the wait */
    while (!builder->gave_up && text_peek(builder->text) &&
           !starts_statement(builder, text_peek(builder->text))) {
        builder_value(builder);
    }
}

static void read_to_end(script_code *code) {
    while (read_block(code) == WORD_ELSE) {
        builder_fail(code->builder, "this else has no if");
        builder_note_mistake(code->builder);
    }
}

static void read_repeat(script_code *code) {
    uint8_t times = 0;
    guint start = 0;
    if (!builder_byte(code->builder, "times", 0, UINT8_MAX, &times)) {
        recover(code);
    }
    script_code before = *code;
    guint place = code_here(code);
    if (!code_begin_count(code, times, &start)) {
        recover(code);
    }
    read_to_end(code);
    code_end_count(code, start);
    if (!times) {
        *code = before;
        g_byte_array_set_size(code->bytes, place);
    }
}

/* Goes back to `start` after the block, which must let time pass. */
static void read_endless(script_code *code, guint start, const char *word) {
    code->has_waited = false;
    read_to_end(code);
    if (!code->has_waited) {
        builder_fail(code->builder, "this %s has no wait or glide that every round comes to", word);
        recover(code);
    }
    bytes_add(code->bytes, OP_JUMP);
    code_distance_back(code, start);
}

static bool read_test_value(stage_builder *builder, uint8_t op, uint8_t *value) {
    int percent = 0;
    switch (op) {
    case OP_NEAR:
        return builder_byte(builder, "pixels", 1, UINT8_MAX, value);
    case OP_ALIVE:
        return enemy_read_kind(builder, value);
    case OP_BELOW:
        return builder_byte(builder, "health", 1, UINT8_MAX, value);
    default:
        if (!builder_number(builder, "percent", 0, PERCENT - 1, &percent)) {
            return false;
        }
        *value = (uint8_t)((percent * 256 + PERCENT / 2) / PERCENT);
        return true;
    }
}

/* A test, and the jump that is taken if it fails. */
static guint read_test(script_code *code) {
    static const char *const tests[] = {"near", "alive", "below", "chance", NULL};
    static const uint8_t ops[] = {OP_NEAR, OP_ALIVE, OP_BELOW, OP_CHANCE};
    stage_builder *builder = code->builder;
    bool denied = text_accept(builder->text, "not");
    uint8_t test = 0;
    uint8_t value = 0;
    if (!builder_keyword(builder, "test", tests, &test) ||
        !read_test_value(builder, ops[test], &value)) {
        recover(code);
    } else if (code->runner == RUN_BY_VOLLEY && (ops[test] == OP_NEAR || ops[test] == OP_BELOW)) {
        builder_fail(builder, "bullets run this script, and only an enemy can test '%s'",
                     tests[test]);
        recover(code);
    }
    code_action(code, ops[test], &value, 1);
    code_step(code, OP_BRANCH, denied ? THREAD_TRUE : 0);
    return code_distance_ahead(code);
}

static void read_while(script_code *code) {
    bool had_waited = code->has_waited;
    guint start = code_here(code);
    guint leave = read_test(code);
    read_endless(code, start, "while");
    code_land(code, leave);
    code->has_waited = had_waited;
}

static void read_if(script_code *code) {
    guint jump = read_test(code);
    bool had_waited = code->has_waited;
    bool has_else = read_block(code) == WORD_ELSE;
    bool first_waits = code->has_waited;
    code->has_waited = had_waited;
    if (has_else) {
        bytes_add(code->bytes, OP_JUMP);
        guint past_else = code_distance_ahead(code);
        code_land(code, jump);
        jump = past_else;
        read_to_end(code);
        code->has_waited = code->has_waited && first_waits;
    }
    code_land(code, jump);
}

/* The block is written out once for each value. */
static void read_for(script_code *code) {
    stage_builder *builder = code->builder;
    const char *word = text_word(builder->text);
    g_autofree char *name = g_strdup(word ? word : "");
    int first = 0;
    int last = 0;
    bool read = definition_check_parameter(builder, name) &&
                builder_number(builder, "the first value", -FOR_LIMIT, FOR_LIMIT, &first) &&
                builder_number(builder, "the last value", -FOR_LIMIT, FOR_LIMIT, &last);
    if (!read) {
        recover(code);
    }
    g_auto(excerpt) body = excerpt_begin(builder);
    if (!copy_block(builder, &body)) {
        recover(code);
    }
    for (int value = first; read && value <= last; value++) {
        g_autofree char *number = g_strdup_printf("%d", value);
        scope inner = {.caller = builder->scope,
                       .parameters = (char *[]){name, NULL},
                       .arguments = (char *[]){number, NULL},
                       .is_loop = true,
                       .visible = builder->scope->visible};
        read = excerpt_expand(builder, &body, inner, read_body, code);
    }
}

static void read_opened_block(script_code *code, int word) {
    if (++code->blocks > BLOCK_LIMIT) {
        builder_fail(code->builder, "loops and ifs nest more than %d deep here", BLOCK_LIMIT);
        builder_give_up(code->builder);
    } else if (word == WORD_REPEAT) {
        read_repeat(code);
    } else if (word == WORD_FOREVER) {
        if (code->runner == RUN_BY_VOLLEY) {
            builder_fail(code->builder,
                         "bullets run this script, so it must end: use repeat, not forever");
            recover(code);
        }
        read_endless(code, code_here(code), "forever");
    } else if (word == WORD_FOR) {
        read_for(code);
    } else if (word == WORD_WHILE) {
        read_while(code);
    } else {
        read_if(code);
    }
    code->blocks--;
}

static bool refuse_word(stage_builder *builder, const char *word) {
    g_autofree char *quoted = text_quote(word);
    g_autofree char *blocks = g_strjoinv(", ", (char **)block_words);
    g_autoptr(GString) words = g_string_new(blocks);
    for (const statement *one = statements; one->word; one++) {
        g_string_append_printf(words, ", %s", one->word);
    }
    return builder_fail(builder, "unknown statement %s; use a script defined above, or one of: %s",
                        quoted, words->str);
}

static bool read_statement(script_code *code) {
    stage_builder *builder = code->builder;
    const char *phrase = builder_phrase(builder);
    const statement *found = find_statement(phrase);
    if (found && !(found->runners & code->runner)) {
        return builder_fail(builder, "bullets run this script, and only an enemy can '%s'",
                            found->word);
    }
    if (found) {
        return found->read(code, found->detail);
    }
    if (!definition_exists(builder, builder->scripts, phrase)) {
        return refuse_word(builder, phrase);
    }
    g_auto(definition_call) call = {0};
    return definition_read_call(builder, "script", builder->scripts, phrase, &call) &&
           definition_expand(builder, &call, read_body, code);
}

/* Returns what ended it: WORD_END, WORD_ELSE, or WORD_OTHER for the end of the text. */
static int read_block(script_code *code) {
    stage_builder *builder = code->builder;
    while (!builder->gave_up && (text_peek(builder->text) || text_next_line(builder->text))) {
        int word = index_of(text_peek(builder->text), block_words);
        if (word == WORD_OTHER) {
            if (!read_statement(code)) {
                recover(code);
            }
        } else {
            text_word(builder->text);
            if (word == WORD_END || word == WORD_ELSE) {
                return word;
            }
            read_opened_block(code, word);
        }
        if (code_here(code) >= HW_BANK_SIZE && !*builder->error) {
            builder_fail(builder, "this script, with its calls, has outgrown a bank of 8 KB");
            builder_give_up(builder);
        }
    }
    return WORD_OTHER;
}

/* NOLINTEND(misc-no-recursion) */

/* ---- Whole scripts ---- */

bool script_read(stage_builder *builder) {
    definition *added = definition_add(builder, "script", builder->scripts);
    if (!added) {
        builder_note_mistake(builder);
        g_auto(excerpt) skipped = excerpt_begin(builder);
        return copy_block(builder, &skipped);
    }
    if (!copy_block(builder, &added->body)) {
        return false;
    }
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    script_code code = {.builder = builder, .runner = RUN_BY_EITHER, .bytes = bytes};
    definition_check(builder, added, read_body, &code);
    return true;
}

static bool compile(stage_builder *builder, const definition_call *call, script_runner runner,
                    asset_handle *handle) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    script_code code = {.builder = builder, .runner = runner, .bytes = bytes};
    if (!definition_expand(builder, call, read_body, &code)) {
        return false;
    }
    if (builder->checking) {
        return true;
    }
    bytes_add(bytes, OP_END);
    *handle = pack_add(builder->pack, bytes->data, bytes->len);
    if (g_hash_table_add(builder->script_blocks, GUINT_TO_POINTER(*handle))) {
        builder->script_bytes += MAX(bytes->len, ASSET_ALIGNMENT);
    }
    if (builder->script_bytes > SCRIPT_BYTES_LIMIT) {
        builder_fail(builder, "by here the stage's scripts have outgrown %zu KB",
                     SCRIPT_BYTES_LIMIT / KIBIBYTE);
        return builder_give_up(builder);
    }
    return true;
}

bool script_read_call(stage_builder *builder, script_runner runner, asset_handle *handle) {
    g_auto(definition_call) call = {0};
    *handle = 0;
    if (!definition_read_call(builder, "script", builder->scripts, builder_phrase(builder),
                              &call)) {
        return false;
    }
    if (call.arguments[0]) {
        return compile(builder, &call, runner, handle);
    }
    asset_handle *kept =
        runner == RUN_BY_VOLLEY ? &call.callee->volley_script : &call.callee->enemy_script;
    bool ready = *kept || builder->checking || compile(builder, &call, runner, kept);
    *handle = *kept;
    return ready;
}
