/* Reads a file written for sdasz80 into a listing: its includes, macros, repeats and conditions. */
#include "engine/aim/kit/expression.h"
#include "engine/aim/kit/files.h"

#include <string.h>

#define SETTING_PREFIX "AIM_EXACT_" /* these stay names, since each cartridge has its own */

typedef struct {
    listing *code;
    const char *module;
    GHashTable *constants;
    GHashTable *macros; /* its lines, from .macro to just before .endm */
    const char *note;   /* the comment just above, if any */
    bool paged;
    int labels_made;
} expander;

/* One line, taken apart. Any of the strings may be empty. */
typedef struct {
    const char *label;
    bool exported;
    const char *word;
    const char *rest;
    const char *comment;
} statement;

static const char *intern_part(const char *start, size_t length) {
    g_autofree char *part = g_strndup(start, length);
    return g_intern_string(g_strstrip(part));
}

static statement split_line(const char *line) {
    const char *end = line + strcspn(line, ";");
    statement s = {.label = "", .comment = *end ? intern_part(end + 1, strlen(end)) : ""};
    size_t length = strcspn(line, ": \t;");
    if (line[length] == ':') {
        s.label = intern_part(line, length);
        s.exported = line[length + 1] == ':';
        line += length + 1 + s.exported;
    }
    line += strspn(line, " \t");
    length = strcspn(line, " \t;");
    s.word = intern_part(line, length);
    s.rest = intern_part(line + length, (size_t)(end - line) - length);
    return s;
}

static const char *label_name(const expander *e, const char *name) {
    if (name[0] == '_' || g_str_has_prefix(name, e->module)) {
        return g_intern_string(name + (name[0] == '_'));
    }
    g_autofree char *prefixed = g_strconcat(e->module, "_", name, NULL);
    return g_intern_string(prefixed);
}

static bool find_constant(const expander *e, const char *name, int *value) {
    gpointer found = NULL;
    name = g_intern_string(name);
    bool known = g_hash_table_lookup_extended(e->code->overrides, name, NULL, &found) ||
                 g_hash_table_lookup_extended(e->constants, name, NULL, &found);
    *value = GPOINTER_TO_INT(found);
    return known;
}

static listing_value look_up(void *context, const char *name) {
    int value = 0;
    if (g_str_has_prefix(name, SETTING_PREFIX)) {
        return (listing_value){g_intern_string(name), 1, 0};
    }
    return find_constant(context, name, &value) ? (listing_value){.offset = value}
                                                : (listing_value){label_name(context, name), 1, 0};
}

static int number(expander *e, const char *text) {
    listing_value value = expression_value(text, look_up, e);
    if (value.symbol) {
        g_error("%s: '%s' is no number", e->module, text);
    }
    return value.offset;
}

static listing_operand read_operand(expander *e, const char *text) {
    static const char *const words[] = {"a",  "b",  "c",  "d",    "e",    "h",    "l",  "af",
                                        "bc", "de", "hl", "sp",   "nz",   "z",    "nc", "p",
                                        "m",  "po", "pe", "(bc)", "(de)", "(hl)", NULL};
    if (g_strv_contains(words, text)) {
        return (listing_operand){.kind = OPERAND_WORD, .word = g_intern_string(text)};
    }
    bool immediate = text[0] == '#';
    return (listing_operand){.kind = immediate        ? OPERAND_IMMEDIATE
                                     : text[0] == '(' ? OPERAND_INDIRECT
                                                      : OPERAND_PLAIN,
                             .value = expression_value(text + immediate, look_up, e)};
}

static void add_line(expander *e, listing_line line) {
    line.paged = e->paged;
    g_array_append_val(e->code->lines, line);
}

static void add_statement(expander *e, line_kind kind, const statement *s) {
    /* Zilog leaves the accumulator out of these, where sdasz80 takes it. */
    static const char *const implied[] = {"sub", "and", "or", "xor", "cp", NULL};
    const char *text = s->rest;
    text += g_strv_contains(implied, s->word) && g_str_has_prefix(text, "a,") ? 2 : 0;
    listing_line line = {.kind = kind, .name = s->word, .comment = *s->comment ? s->comment : NULL};
    g_auto(GStrv) operands = g_strsplit(text, ",", -1);
    for (char **operand = operands; *operand; operand++) {
        g_assert(line.operand_count < LINE_MOST_OPERANDS);
        line.operands[line.operand_count] = read_operand(e, g_strstrip(*operand));
        if (kind != LINE_INSTRUCTION) {
            line.operands[line.operand_count].kind = OPERAND_PLAIN;
        }
        line.operand_count++;
    }
    add_line(e, line);
}

static void assign(expander *e, const statement *s) {
    int value = number(e, s->rest + 1);
    g_hash_table_insert(e->constants, (gpointer)s->word,
                        GINT_TO_POINTER(value)); /* NOLINT(performance-no-int-to-ptr) */
    if (g_str_has_prefix(s->word, SETTING_PREFIX)) {
        find_constant(e, s->word, &value);
        add_line(e, (listing_line){.kind = LINE_SETTING,
                                   .name = s->word,
                                   .comment = s->comment,
                                   .operand_count = 1,
                                   .operands = {{OPERAND_PLAIN, .value.offset = value}}});
    }
}

static bool opens_block(const char *word) {
    return g_str_has_prefix(word, ".if") || g_str_equal(word, ".macro") ||
           g_str_equal(word, ".rept");
}

/* The .else, .endif or .endm that ends the part of a block which begins at `first`. */
static char **part_end(char **first) {
    int depth = 0;
    for (char **line = first + 1;; line++) {
        g_assert(*line != NULL);
        const char *word = split_line(*line).word;
        bool closes = g_str_has_prefix(word, ".end");
        if (depth == 0 && (closes || g_str_equal(word, ".else"))) {
            return line;
        }
        depth += opens_block(word) - closes;
    }
}

static bool holds(expander *e, const statement *s) {
    const char *test = s->word + strlen(".if");
    int value = number(e, s->rest);
    return g_str_equal(test, "ne")   ? value != 0
           : g_str_equal(test, "eq") ? value == 0
           : g_str_equal(test, "gt") ? value > 0
                                     : value < 0;
}

/* An apostrophe beside a parameter only joins it to its neighbour. */
static char *substitute(const char *line, char **parameters, char **arguments) {
    GString *text = g_string_new(NULL);
    while (*line != '\0' && *line != ';') {
        size_t length = strspn(line, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.");
        g_autofree char *word = g_strndup(line, MAX(length, 1));
        const char *replacement = *line == '\'' ? "" : word;
        for (size_t i = 0; parameters[i]; i++) {
            if (g_str_equal(word, parameters[i] + (parameters[i][0] == '?'))) {
                replacement = arguments[i];
            }
        }
        g_string_append(text, replacement);
        line += strlen(word);
    }
    return g_string_free(g_string_append(text, line), false);
}

/* A parameter that begins with ? stands for a label that is new at each call. */
static GPtrArray *macro_lines(expander *e, char **macro, const char *call) {
    g_auto(GStrv) parameters = g_strsplit(split_line(split_line(macro[0]).rest).rest, ",", -1);
    g_auto(GStrv) given = g_strsplit(call, ",", -1);
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; parameters[i]; i++) {
        g_ptr_array_add(arguments,
                        i < g_strv_length(given)
                            ? g_strdup(given[i])
                            : g_strdup_printf("%s_%d", parameters[i] + 1, ++e->labels_made));
    }
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 1; macro[i]; i++) {
        g_ptr_array_add(lines, substitute(macro[i], parameters, (char **)arguments->pdata));
    }
    return lines;
}

static void define_macro(expander *e, char **first, char **end) {
    GStrv lines = g_new0(char *, end - first + 1);
    for (char **line = first; line < end; line++) {
        lines[line - first] = g_strdup(*line);
    }
    g_hash_table_insert(e->macros, (gpointer)split_line(split_line(*first).rest).word, lines);
}

/* NOLINTBEGIN(misc-no-recursion): blocks, macros and files nest */
static void expand_lines(expander *e, char **first, char **end);

static void expand_file(expander *e, const char *name) {
    g_autofree char *text = kit_file_text(name);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    expand_lines(e, lines, lines + g_strv_length(lines));
}

/* Returns the block's last line. */
static char **expand_block(expander *e, char **first, const statement *s) {
    char **end = part_end(first);
    if (g_str_equal(s->word, ".macro")) {
        define_macro(e, first, end);
        return end;
    }
    int times = g_str_equal(s->word, ".rept") ? number(e, s->rest) : holds(e, s);
    for (int i = 0; i < times; i++) {
        expand_lines(e, first + 1, end);
    }
    if (!g_str_equal(split_line(*end).word, ".else")) {
        return end;
    }
    char **last = part_end(end);
    if (times == 0) {
        expand_lines(e, end + 1, last);
    }
    return last;
}

static void expand_statement(expander *e, const statement *s) {
    char **macro = g_hash_table_lookup(e->macros, s->word);
    if (macro) {
        g_autoptr(GPtrArray) lines = macro_lines(e, macro, s->rest);
        expand_lines(e, (char **)lines->pdata, (char **)lines->pdata + lines->len);
    } else if (s->rest[0] == '=') {
        assign(e, s);
    } else if (g_str_equal(s->word, ".include")) {
        expand_file(e, intern_part(s->rest + 1, strlen(s->rest) - 2));
    } else if (g_str_equal(s->word, ".module")) {
        e->module = s->rest;
    } else if (g_str_equal(s->word, ".area")) {
        e->paged = g_str_equal(s->rest, "_PAGES");
    } else if (g_str_equal(s->word, ".db")) {
        add_statement(e, LINE_BYTES, s);
    } else if (g_str_equal(s->word, ".dw")) {
        add_statement(e, LINE_WORDS, s);
    } else if (g_str_equal(s->word, ".ds")) {
        add_statement(e, LINE_SPACE, s);
    } else if (*s->word != '\0' && !g_str_equal(s->word, ".globl")) {
        g_assert(s->word[0] != '.');
        add_statement(e, LINE_INSTRUCTION, s);
    }
}

static void expand_lines(expander *e, char **first, char **end) {
    for (char **line = first; line < end; line++) {
        statement s = split_line(*line);
        if (*s.label != '\0') {
            if (e->note) {
                add_line(e, (listing_line){.kind = LINE_NOTE, .comment = e->note});
            }
            add_line(e, (listing_line){.kind = LINE_LABEL,
                                       .name = label_name(e, s.label),
                                       .exported = s.exported});
        }
        e->note = **line == ';' && !strstr(s.comment, "Generated") ? s.comment : NULL;
        if (opens_block(s.word)) {
            line = expand_block(e, line, &s);
        } else {
            expand_statement(e, &s);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

void listing_add_file(listing *code, const char *name) {
    g_autoptr(GHashTable) constants = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) macros =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_strfreev);
    listing_set(code, "CHECK_PAGES_AT_START",
                false); /* whatever is made of a listing aligns them */
    expand_file(&(expander){.code = code, .module = "", .constants = constants, .macros = macros},
                name);
}
