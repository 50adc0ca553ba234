#include "engine/host/store/practice.h"

#include "engine/text/text.h"

#define PRACTICE_VERSION 1

static int compare_keys(const void *a, const void *b, G_GNUC_UNUSED void *unused) {
    return g_ascii_strcasecmp(a, b);
}

GTree *practice_new(void) {
    return g_tree_new_full(compare_keys, NULL, NULL, g_free);
}

void practice_add(GTree *records, const trial_record *gain) {
    trial_record *sum = g_tree_lookup(records, gain->key);
    if (sum) {
        trials_add(sum, gain);
    } else {
        sum = g_memdup2(gain, sizeof *gain);
        g_tree_insert(records, sum->key, sum);
    }
}

void practice_add_all(GTree *records, GTree *gains) {
    for (GTreeNode *node = g_tree_node_first(gains); node; node = g_tree_node_next(node)) {
        practice_add(records, g_tree_node_value(node));
    }
}

trial_record practice_find(GTree *records, const char *key) {
    const trial_record *found = g_tree_lookup(records, key);
    return found ? *found : (trial_record){0};
}

static bool read_record(text_reader *text, GTree *records, GError **error) {
    trial_record line = {0};
    int tries = 0;
    int clears = 0;
    int best = 0;
    if (g_strlcpy(line.key, text_word(text), TRIAL_KEY_SIZE) >= TRIAL_KEY_SIZE) {
        return text_fail(text, error, "a name has at most %d bytes", TRIAL_KEY_SIZE - 1);
    }
    if (!text_integer(text, "the number of tries", 0, TRIAL_COUNT_LIMIT, &tries, error) ||
        !text_integer(text, "the number of clears", 0, TRIAL_COUNT_LIMIT, &clears, error) ||
        !text_integer(text, "the best score", 0, G_MAXINT, &best, error) ||
        !text_end_of_line(text, error)) {
        return false;
    }
    line.tries = (uint32_t)tries;
    line.clears = (uint32_t)clears;
    line.best = (uint32_t)best;
    practice_add(records, &line);
    return true;
}

bool practice_parse(const char *name, GBytes *file, GTree *records, GError **error) {
    g_autoptr(text_reader) text = text_from_memory(
        name, g_bytes_get_data(file, NULL), g_bytes_get_size(file), TEXT_HASH_COMMENTS, error);
    if (!text || !text_format_line(text, the_words->name, the_words->title, "practice",
                                   PRACTICE_VERSION, error)) {
        return false;
    }
    bool whole = true;
    while (text_next_line(text)) {
        whole &= read_record(text, records, whole ? error : NULL);
    }
    return whole;
}

GString *practice_format(GTree *records) {
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "%s practice %d\n# name, tries, clears, best score\n",
                           the_words->name, PRACTICE_VERSION);
    for (GTreeNode *node = g_tree_node_first(records); node; node = g_tree_node_next(node)) {
        const trial_record *line = g_tree_node_value(node);
        g_string_append_printf(out, "%-20s %5u %5u %7u\n", line->key, line->tries, line->clears,
                               line->best);
    }
    return out;
}
