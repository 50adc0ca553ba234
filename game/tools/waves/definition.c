#include "game/tools/waves/definition.h"

#include <string.h>

enum {
    PARAMETER_LIMIT = 16,
    CALL_DEPTH_LIMIT = 100,
    CALL_WORK = 32 /* what a call counts as, in bytes of text, however short its body is */
};

excerpt excerpt_begin(stage_builder *builder) {
    return (excerpt){.file = g_string_chunk_insert_const(builder->words, text_name(builder->text)),
                     .line = text_line_number(builder->text),
                     .words = g_string_new(NULL)};
}

void excerpt_clear(excerpt *text) {
    g_string_free(text->words, TRUE);
}

void definition_free(void *one) {
    definition *gone = one;
    g_free(gone->name);
    g_strfreev(gone->parameters);
    excerpt_clear(&gone->body);
    g_free(gone);
}

void definition_call_clear(definition_call *call) {
    g_strfreev(call->arguments);
}

/* What stands before the brackets, in lower case. */
static char *name_in(const char *phrase) {
    return g_ascii_strdown(phrase, (gssize)strcspn(phrase, "("));
}

/* What stands in the brackets, cut at the commas that are in no further ones. NULL on a mistake. */
static char **list_in(stage_builder *builder, const char *phrase) {
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    const char *start = strchr(phrase, '(');
    const char *at = start;
    int open = 0;
    for (; start && *at && (open || at == start); at++) {
        open += (*at == '(') - (*at == ')');
        if (!open || (open == 1 && *at == ',')) {
            g_autofree char *item = g_strstrip(g_strndup(start + 1, (gsize)(at - start - 1)));
            if (*item || open || *start == ',') {
                g_strv_builder_add(list, item);
            }
            start = open ? at : phrase;
        }
    }
    if (open || (at && *at)) {
        g_autofree char *quoted = text_quote(phrase);
        builder_fail(builder, "%s must end with the ) that closes its (", quoted);
        return NULL;
    }
    return g_strv_builder_end(list);
}

bool definition_check_parameter(stage_builder *builder, const char *name) {
    g_autofree char *quoted = text_quote(name);
    return (g_ascii_isalpha(*name) &&
            !name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")]) ||
           builder_fail(builder,
                        "%s cannot name a value: start with a letter, and go on with "
                        "letters, digits and '_'",
                        quoted);
}

static bool check_parameters(stage_builder *builder, char **names) {
    if (g_strv_length(names) > PARAMETER_LIMIT) {
        return builder_fail(builder, "there may be at most %d parameters", PARAMETER_LIMIT);
    }
    for (; *names; names++) {
        if (!definition_check_parameter(builder, *names)) {
            return false;
        }
        if (g_strv_contains((const char *const *)names + 1, *names)) {
            return builder_fail(builder, "two parameters are named '%s'", *names);
        }
    }
    return true;
}

definition *definition_add(stage_builder *builder, const char *noun, GHashTable *table) {
    const char *phrase = builder_phrase(builder);
    if (!phrase) {
        builder_fail(builder, "the %s's name is missing", noun);
        return NULL;
    }
    g_autofree char *heading = g_ascii_strdown(phrase, -1);
    g_autofree char *name = name_in(heading);
    g_auto(GStrv) parameters = list_in(builder, heading);
    if (!parameters || !check_parameters(builder, parameters)) {
        return NULL;
    }
    definition *earlier = g_hash_table_lookup(table, name);
    if (earlier && strcmp(earlier->body.file, text_name(builder->text)) == 0) {
        g_autofree char *quoted = text_quote(name);
        builder_fail(builder, "the %s name %s is taken, on line %d", noun, quoted,
                     earlier->body.line);
        return NULL;
    }
    definition *added = g_new(definition, 1);
    *added = (definition){.name = g_steal_pointer(&name),
                          .parameters = g_steal_pointer(&parameters),
                          .body = excerpt_begin(builder),
                          .index = builder->definitions->len,
                          .earlier = earlier};
    g_ptr_array_add(builder->definitions, added);
    g_hash_table_insert(table, added->name, added);
    return added;
}

/* The name itself may be a parameter, as `shape` is in shape(8). */
static definition *look_up(GHashTable *table, const scope *where, const char *phrase) {
    phrase = scope_resolve(&where, phrase);
    g_autofree char *written = name_in(phrase);
    g_autofree char *name = name_in(scope_resolve(&where, written));
    definition *found = g_hash_table_lookup(table, name);
    while (found && where && found->index >= where->visible) {
        found = found->earlier;
    }
    return found;
}

bool definition_exists(stage_builder *builder, GHashTable *table, const char *phrase) {
    return look_up(table, builder->scope, phrase);
}

definition *definition_find(stage_builder *builder, const char *noun, GHashTable *table,
                            const char *phrase) {
    if (!phrase) {
        builder_fail(builder, "the %s's name is missing", noun);
        return NULL;
    }
    const scope *where = builder->scope;
    const char *meant = scope_resolve(&where, phrase);
    if (!builder_count_work(builder, strlen(meant))) {
        return NULL;
    }
    definition *found = look_up(table, where, meant);
    if (!found) {
        g_autofree char *quoted = text_quote(meant);
        builder_fail(builder, "no %s named %s is defined above this line", noun, quoted);
    }
    return found;
}

bool definition_read_call(stage_builder *builder, const char *noun, GHashTable *table,
                          const char *phrase, definition_call *call) {
    call->callee = definition_find(builder, noun, table, phrase);
    call->caller = builder->scope;
    call->arguments = call->callee ? list_in(builder, scope_resolve(&call->caller, phrase)) : NULL;
    if (!call->arguments) {
        return false;
    }
    definition *callee = call->callee;
    if (!builder->checking && callee->sheets != builder->sheets->list) {
        callee->sheets = builder->sheets->list;
        callee->enemy_script = 0;
        callee->volley_script = 0;
        callee->has_type = false;
    }
    guint given = g_strv_length(call->arguments);
    guint wanted = g_strv_length(call->callee->parameters);
    if (given != wanted) {
        g_autofree char *quoted = text_quote(call->callee->name);
        g_autofree char *names = g_strjoinv(", ", call->callee->parameters);
        return builder_fail(builder, "the %s %s takes %u argument%s (%s), not %u", noun, quoted,
                            wanted, wanted == 1 ? "" : "s", names, given);
    }
    return true;
}

bool excerpt_expand(stage_builder *builder, const excerpt *text, scope inner, excerpt_reader *read,
                    void *context) {
    text_reader *outer_text = builder->text;
    const scope *outer = builder->scope;
    inner.depth = outer ? outer->depth + 1 : 1;
    inner.call_file = text_name(outer_text);
    inner.call_line = text_line_number(outer_text);
    if (inner.depth > CALL_DEPTH_LIMIT) {
        builder_fail(builder, "calls nest more than %d deep here; nothing may call itself",
                     CALL_DEPTH_LIMIT);
        return builder_give_up(builder);
    }
    if (!builder_count_work(builder, CALL_WORK + text->words->len)) {
        return false;
    }
    g_autoptr(text_reader) inner_text = text_from_excerpt(text->file, text->line, text->words->str);
    builder->text = inner_text;
    builder->scope = &inner;
    read(builder, context);
    builder_note_mistake(builder);
    builder->text = outer_text;
    builder->scope = outer;
    return !builder->gave_up;
}

bool definition_expand(stage_builder *builder, const definition_call *call, excerpt_reader *read,
                       void *context) {
    scope inner = {.caller = call->caller,
                   .parameters = call->callee->parameters,
                   .arguments = call->arguments,
                   .visible = call->callee->index};
    return excerpt_expand(builder, &call->callee->body, inner, read, context);
}

void definition_check(stage_builder *builder, definition *one, excerpt_reader *read,
                      void *context) {
    if (!one->parameters[0]) {
        builder->checking = true;
        definition_expand(builder, &(definition_call){.callee = one}, read, context);
        builder->checking = false;
    }
}
