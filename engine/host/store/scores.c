#include "engine/host/store/scores.h"

#include "engine/replay/fields.h"

/* Version 1 had one table, and no optional details. Its lines read as they stand. */
#define SCORES_VERSION 2

static bool read_score(text_reader *text, score_list *list, GError **error) {
    stored_score line = {0};
    if (!score_entry_read(text, line.entry, error)) {
        return false;
    }
    const char *run_name = text_word(text);
    if (run_name && g_strlcpy(line.run_name, run_name, RUN_NAME_SIZE) >= RUN_NAME_SIZE) {
        return text_fail(text, error, "a run's name has at most %d bytes", RUN_NAME_SIZE - 1);
    }
    if (!text_end_of_line(text, error)) {
        return false;
    }
    scores_insert(list, &line);
    return true;
}

bool scores_parse(const char *name, GBytes *file, score_list *list, GError **error) {
    g_autoptr(text_reader) text = text_from_memory(
        name, g_bytes_get_data(file, NULL), g_bytes_get_size(file), TEXT_HASH_COMMENTS, error);
    if (!text || !text_format_line(text, the_words->name, the_words->title, "scores",
                                   SCORES_VERSION, error)) {
        return false;
    }
    bool whole = true;
    while (text_next_line(text)) {
        whole &= read_score(text, list, whole ? error : NULL);
    }
    return whole;
}

GString *scores_format(const score_list *list) {
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "%s scores %d\n", the_words->name, SCORES_VERSION);
    g_string_append_printf(out, "# %s, run\n", the_words->scores.legend);
    for (int i = 0; i < list->count; i++) {
        spell_score(string_sink(out), list->scores[i].entry);
        g_string_append_printf(out, " %s\n", list->scores[i].run_name);
    }
    return out;
}

int scores_place_of_run(const score_list *list, const char *run_name) {
    for (int i = 0; i < list->count; i++) {
        if (g_ascii_strcasecmp(list->scores[i].run_name, run_name) == 0) {
            return scores_place(list, i);
        }
    }
    return 0;
}
