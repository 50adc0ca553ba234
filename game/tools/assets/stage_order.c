#include "game/tools/assets/stage_order.h"

#include "engine/tools/assets/mistakes.h"
#include "game/stages.h"
#include "game/tools/assets/words.h"

#include <string.h>

static source_file *read_line(text_reader *text, waves_finder *find, void *context,
                              GError **error) {
    g_autofree char *name = g_ascii_strdown(text_rest(text), -1);
    if (g_str_has_suffix(name, ".waves")) {
        *strrchr(name, '.') = '\0';
    }
    source_file *waves = find(context, name);
    if (!waves) {
        g_autofree char *wanted = g_strdup_printf("waves/%s.waves", name);
        g_autofree char *quoted = text_quote(wanted);
        text_fail(text, error, "there is no file %s", quoted);
    }
    return waves;
}

GPtrArray *stage_order_read(const char *path, waves_finder *find, void *context, GError **mistakes,
                            GError **error) {
    g_autoptr(text_reader) text = text_open(path, WORDS_FILE_LIMIT, TEXT_HASH_COMMENTS, error);
    if (!text) {
        return NULL;
    }
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    int lines = 0;
    while (text_next_line(text)) {
        if (++lines > STAGE_LIMIT) {
            text_fail(text, error, "more than %d stages", STAGE_LIMIT);
            return NULL;
        }
        g_autoptr(GError) fault = NULL;
        source_file *waves = read_line(text, find, context, &fault);
        mistakes_gather(mistakes, &fault);
        if (waves) {
            g_ptr_array_add(order, waves);
        }
    }
    if (lines == 0) {
        text_fail(text, error, "no stage is listed; write one name on each line");
        return NULL;
    }
    return g_steal_pointer(&order);
}
