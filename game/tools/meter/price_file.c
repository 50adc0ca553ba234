#include "game/tools/meter/price_file.h"

#include "engine/text/file.h"

static gboolean replace_line(const GMatchInfo *match, GString *text, void *table) {
    const price_table *prices = table;
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *line = g_match_info_fetch(match, 0);
    for (int price = 0; price < PRICE_TOTAL; price++) {
        if (g_str_equal(name, price_names[price])) {
            g_string_append_printf(text, "PRICE(%s, %d)", name, prices->cycles[price]);
            return FALSE;
        }
    }
    g_string_append(text, line);
    return FALSE;
}

bool price_file_write(const char *path, const price_table *prices, GError **error) {
    g_autoptr(GBytes) before = file_read(path, MEBIBYTE, error);
    if (!before) {
        return false;
    }
    price_table table = *prices;
    g_autoptr(GRegex) line = g_regex_new("^PRICE\\((\\w+), \\d+\\)", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *after =
        g_regex_replace_eval(line, g_bytes_get_data(before, NULL), (gssize)g_bytes_get_size(before),
                             0, 0, replace_line, &table, error);
    return after && file_write(path, after, strlen(after), error);
}
