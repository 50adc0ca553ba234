#include "engine/tools/assets/mistakes.h"

#define MISTAKE_LIMIT 500
#define TOO_MANY "too many mistakes to list; mend these first"

void mistakes_gather(GError **all, GError **found) {
    if (!*found || !*all) {
        *all = *all ? *all : g_steal_pointer(found);
        return;
    }
    if (g_str_has_suffix((*all)->message, TOO_MANY)) {
        g_clear_error(found);
        return;
    }
    g_auto(GStrv) known = g_strsplit((*all)->message, "\n", 0);
    g_auto(GStrv) lines = g_strsplit((*found)->message, "\n", 0);
    GString *message = g_string_new((*all)->message);
    guint count = g_strv_length(known);
    for (char **line = lines; *line && count <= MISTAKE_LIMIT; line++) {
        if (!g_strv_contains((const char *const *)known, *line)) {
            g_string_append_printf(message, "\n%s", count++ < MISTAKE_LIMIT ? *line : TOO_MANY);
        }
    }
    g_free((*all)->message);
    (*all)->message = g_string_free(message, FALSE);
    g_clear_error(found);
}

gboolean mistakes_hand_on(GError **all, GError **error) {
    if (!*all) {
        return TRUE;
    }
    g_propagate_error(error, g_steal_pointer(all));
    return FALSE;
}
