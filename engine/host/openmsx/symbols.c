#include "engine/host/openmsx/symbols.h"

#include "engine/text/text.h"

#include <string.h>

GHashTable *symbols_load(const char *path, GError **error) {
    g_autoptr(text_reader) text = text_open(path, MEBIBYTE, TEXT_SEMICOLON_COMMENTS, error);
    if (!text) {
        return NULL;
    }
    g_autoptr(GHashTable) symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    while (text_next_line(text)) {
        const char *label = text_word(text);
        const char *value = text_accept(text, "equ") ? text_word(text) : NULL;
        if (!value || !g_str_has_suffix(label, ":")) {
            text_fail(text, error, "expected a line such as 'name: equ 0C000h'");
            return NULL;
        }
        g_hash_table_insert(symbols, g_strndup(label, strlen(label) - 1),
                            GUINT_TO_POINTER((guint16)g_ascii_strtoull(value, NULL, 16)));
    }
    return g_steal_pointer(&symbols);
}
