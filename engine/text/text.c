#include "engine/text/text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

/* Lines and words are cut in place, by writing terminators into one copy of the file. */
struct text_reader {
    char *name;
    char *bytes;
    size_t size;
    char *next_line;
    char *cursor;   /* the next word, or the line's terminator */
    char *word_end; /* where text_peek cut that word, or NULL */
    char cut_byte;  /* what stood at word_end */
    char comment;   /* '\0' for none */
    int line_number;
};

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\f' || byte == '\v';
}

static void skip_blanks(text_reader *text) {
    while (is_blank(*text->cursor)) {
        text->cursor++;
    }
}

static bool is_text(const char *name, const char *bytes, size_t size, GError **error) {
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID, "%s:1: this is UTF-16; save it as UTF-8",
                    name);
        return false;
    }
    const char *zero = size ? memchr(bytes, '\0', size) : NULL;
    if (zero) {
        int line = 1;
        for (const char *at = bytes; at < zero; at++) {
            line += *at == '\n';
        }
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                    "%s:%d: a zero byte; this is not a UTF-8 text file", name, line);
        return false;
    }
    return true;
}

/* Takes the bytes, which have a zero after them. */
static text_reader *new_reader(const char *name, char *bytes, size_t size, text_comments comments) {
    static const char comment_marks[] = {
        [TEXT_NO_COMMENTS] = '\0', [TEXT_HASH_COMMENTS] = '#', [TEXT_SEMICOLON_COMMENTS] = ';'};
    text_reader *text = g_new0(text_reader, 1);
    text->name = g_strdup(name);
    text->bytes = bytes;
    text->size = size;
    text->comment = comment_marks[comments];
    text->cursor = text->bytes + size;
    text->next_line = text->bytes;
    if (g_str_has_prefix(text->bytes, BYTE_ORDER_MARK)) {
        text->next_line += strlen(BYTE_ORDER_MARK);
    }
    return text;
}

text_reader *text_from_memory(const char *name, const void *bytes, size_t size,
                              text_comments comments, GError **error) {
    if (!is_text(name, bytes, size, error)) {
        return NULL;
    }
    return new_reader(name, g_strndup(size ? bytes : "", size), size, comments);
}

text_reader *text_from_excerpt(const char *name, int first_line, const char *words) {
    text_reader *text = new_reader(name, g_strdup(words), strlen(words), TEXT_NO_COMMENTS);
    text->line_number = first_line - 1;
    return text;
}

text_reader *text_open(const char *path, size_t size_limit, text_comments comments,
                       GError **error) {
    g_autoptr(GBytes) file = file_read(path, size_limit, error);
    if (!file || !is_text(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), error)) {
        return NULL;
    }
    size_t size = 0;
    char *bytes =
        g_bytes_unref_to_data(g_steal_pointer(&file), &size); /* a replay is too big to copy */
    bytes = g_realloc(bytes, size + 1);
    bytes[size] = '\0';
    return new_reader(path, bytes, size, comments);
}

void text_free(text_reader *text) {
    if (text) {
        g_free(text->name);
        g_free(text->bytes);
        g_free(text);
    }
}

static void cut_line(text_reader *text) {
    char *line = text->next_line;
    char *end = line;
    while (*end && *end != '\n' && *end != '\r') {
        end++;
    }
    text->next_line = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
    *end = '\0';
    char *comment = text->comment ? strchr(line, text->comment) : NULL;
    if (comment) {
        *comment = '\0';
    }
    char *kept = line;
    for (const char *at = line; *at; at++) {
        bool is_space = at[0] == NO_BREAK_SPACE[0] && at[1] == NO_BREAK_SPACE[1];
        at += is_space;
        *kept++ = (char)(is_space ? ' ' : *at);
    }
    *kept = '\0';
    text->cursor = line;
    skip_blanks(text);
    text->line_number++;
}

bool text_next_line(text_reader *text) {
    text->word_end = NULL;
    while (*text->next_line) {
        cut_line(text);
        if (*text->cursor) {
            return true;
        }
    }
    text->cursor = text->next_line;
    return false;
}

const char *text_name(const text_reader *text) {
    return text->name;
}

int text_line_number(const text_reader *text) {
    return MAX(text->line_number, 1);
}

size_t text_size(const text_reader *text) {
    return text->size;
}

size_t text_size_read(const text_reader *text) {
    return (size_t)(text->next_line - text->bytes);
}

const char *text_peek(text_reader *text) {
    if (!*text->cursor) {
        return NULL;
    }
    if (!text->word_end) {
        char *end = text->cursor;
        while (*end && !is_blank(*end)) {
            end++;
        }
        text->word_end = end;
        text->cut_byte = *end;
        *end = '\0';
    }
    return text->cursor;
}

const char *text_word(text_reader *text) {
    const char *word = text_peek(text);
    if (word) {
        text->cursor = text->word_end + (text->cut_byte != '\0');
        skip_blanks(text);
        text->word_end = NULL;
    }
    return word;
}

const char *text_rest(text_reader *text) {
    if (text->word_end) {
        *text->word_end = text->cut_byte;
        text->word_end = NULL;
    }
    char *rest = g_strchomp(text->cursor);
    text->cursor = rest + strlen(rest);
    return rest;
}

bool text_accept(text_reader *text, const char *keyword) {
    const char *word = text_peek(text);
    return word && g_ascii_strcasecmp(word, keyword) == 0 && text_word(text);
}

static bool add_place(const text_reader *text, int line, GError **error) {
    g_prefix_error(error, "%s:%d: ", text->name, line);
    return false;
}

static bool fail(const text_reader *text, int line, GError **error, const char *format,
                 va_list arguments) G_GNUC_PRINTF(4, 0);

static bool fail(const text_reader *text, int line, GError **error, const char *format,
                 va_list arguments) {
    g_propagate_error(error, g_error_new_valist(TEXT_ERROR, TEXT_ERROR_INVALID, format, arguments));
    return add_place(text, line, error);
}

bool text_fail(const text_reader *text, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(text, text_line_number(text), error, format, arguments);
    va_end(arguments);
    return false;
}

bool text_fail_at(const text_reader *text, int line, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(text, line, error, format, arguments);
    va_end(arguments);
    return false;
}

bool text_keyword(text_reader *text, const char *what, const char *const *words, int *index,
                  GError **error) {
    return text_parse_keyword(text_word(text), what, words, index, error) ||
           add_place(text, text_line_number(text), error);
}

bool text_integer(text_reader *text, const char *what, int min, int max, int *value,
                  GError **error) {
    return text_parse_integer(text_word(text), what, min, max, value, error) ||
           add_place(text, text_line_number(text), error);
}

bool text_end_of_line(text_reader *text, GError **error) {
    const char *word = text_word(text);
    if (!word) {
        return true;
    }
    g_autofree char *quoted = text_quote(word);
    return text_fail(text, error, "unexpected %s at the end of the line", quoted);
}

bool text_format_line(text_reader *text, const char *program, const char *title, const char *kind,
                      int newest, GError **error) {
    int version = 0;
    if (!text_next_line(text) || !text_accept(text, program) || !text_accept(text, kind)) {
        return text_fail(text, error, "the first line must be '%s %s %d'", program, kind, newest);
    }
    if (!text_integer(text, "the format version", 1, G_MAXINT, &version, error)) {
        return false;
    }
    if (version > newest) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_NEWER,
                    "format version %d is from a newer %s; this one reads up to %d", version, title,
                    newest);
        return add_place(text, text_line_number(text), error);
    }
    return text_end_of_line(text, error);
}
