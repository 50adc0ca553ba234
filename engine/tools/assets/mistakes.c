#include "engine/tools/assets/mistakes.h"

void mistakes_gather(GError **all, GError **found) {
    if (!*found || !*all) {
        *all = *all ? *all : g_steal_pointer(found);
        return;
    }
    g_auto(GStrv) known = g_strsplit((*all)->message, "\n", 0);
    g_auto(GStrv) lines = g_strsplit((*found)->message, "\n", 0);
    GString *message = g_string_new((*all)->message);
    for (char **line = lines; *line; line++) {
        if (!g_strv_contains((const char *const *)known, *line)) {
            g_string_append_printf(message, "\n%s", *line);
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
