/* What one word may be: a keyword or a number. */
#include "engine/text/text.h"

#define QUOTED_CHARACTERS 40

G_DEFINE_QUARK(line_text_error, text_error)

char *text_quote(const char *word) {
    g_autofree char *valid = g_utf8_make_valid(word, -1);
    GString *quoted = g_string_new("'");
    const char *at = valid;
    for (int count = 0; *at && count < QUOTED_CHARACTERS; count++, at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isprint(character)) {
            g_string_append_unichar(quoted, character);
        } else {
            g_string_append_printf(quoted, "<U+%04X>", character);
        }
    }
    g_string_append(quoted, *at ? "...'" : "'");
    return g_string_free(quoted, FALSE);
}

bool text_parse_keyword(const char *word, const char *what, const char *const *words, int *index,
                        GError **error) {
    for (int i = 0; word && words[i]; i++) {
        if (g_ascii_strcasecmp(word, words[i]) == 0) {
            *index = i;
            return true;
        }
    }
    g_autofree char *valid = g_strjoinv(", ", (char **)words);
    if (word) {
        g_autofree char *quoted = text_quote(word);
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID, "unknown %s %s; use one of: %s", what,
                    quoted, valid);
    } else {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID, "missing %s; use one of: %s", what,
                    valid);
    }
    return false;
}

bool text_parse_integer(const char *word, const char *what, int min, int max, int *value,
                        GError **error) {
    gint64 number = 0;
    if (!word) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                    "missing %s, a whole number from %d to %d", what, min, max);
        return false;
    }
    if (!g_ascii_string_to_signed(word, 10, min, max, &number, NULL)) {
        g_autofree char *quoted = text_quote(word);
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                    "%s must be a whole number from %d to %d, not %s", what, min, max, quoted);
        return false;
    }
    *value = (int)number;
    return true;
}
