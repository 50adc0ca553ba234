#include "engine/host/store/scores.h"

#include "engine/replay/fields.h"

/* Version 1 had one table, and no optional details. Its lines read as they stand. */
#define SCORES_VERSION 2

/* From 1, within its table. */
static int place_of(const score_list *list, int index) {
    int table = words_table_of(list->scores[index].entry);
    int place = 1;
    for (int i = 0; i < index; i++) {
        place += words_table_of(list->scores[i].entry) == table;
    }
    return place;
}

void scores_insert(score_list *list, const stored_score *added) {
    uint32_t points = words_points_of(added->entry);
    int index = 0;
    for (; index < list->count && points <= words_points_of(list->scores[index].entry); index++) {
        const stored_score *held = &list->scores[index];
        if (memcmp(held->entry, added->entry, sizeof held->entry) == 0 &&
            g_str_equal(held->run_name, added->run_name)) {
            return;
        }
    }
    memmove(&list->scores[index + 1], &list->scores[index],
            (size_t)(list->count++ - index) * sizeof *added);
    list->scores[index] = *added;
    for (; index < list->count; index++) {
        if (place_of(list, index) > words_score_places()) {
            memmove(&list->scores[index], &list->scores[index + 1],
                    (size_t)(--list->count - index) * sizeof *added);
            list->scores[list->count] = (stored_score){0};
        }
    }
}

void scores_fill_tables(const score_list *list, void *tables) {
    size_t size = the_words->scores.entry_size;
    for (int i = 0; i < list->count; i++) {
        const uint8_t *entry = list->scores[i].entry;
        int index = words_table_of(entry) * words_score_places() + place_of(list, i) - 1;
        memcpy((uint8_t *)tables + (size_t)index * size, entry, size);
    }
}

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
            return place_of(list, i);
        }
    }
    return 0;
}
