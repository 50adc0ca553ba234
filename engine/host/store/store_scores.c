#include "engine/host/store/folder.h"

static bool read_score_file(store_state *store, const char *path, score_list *list) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    g_autoptr(GError) damage = NULL;
    g_autoptr(GBytes) file = file_read(path, SCORES_SIZE_LIMIT, &damage);
    if (file && scores_parse(path, file, list, &damage)) {
        return true;
    }
    store_notice_kept(store, damage->message);
    return false;
}

bool store_read_scores(store_state *store, score_list *list, char **writable) {
    bool all_whole = true;
    for (int number = 1; number <= STAND_IN_LIMIT; number++) {
        g_autofree char *path = store_stand_in_path(store->records, "scores", ".txt", number);
        if (!read_score_file(store, path, list)) {
            all_whole = false;
        } else if (writable && !*writable) {
            *writable = g_steal_pointer(&path);
        }
    }
    return all_whole;
}

void store_load_scores(store_state *store, void *table) {
    store_wait(store);
    score_list stored = {0};
    store_read_scores(store, &stored, NULL);
    scores_merge_into_tables(&stored, table);
}

static bool write_score(store_state *store, void *data, GError **error) {
    const score_list *new_scores = data;
    score_list list = {0};
    g_autofree char *path = NULL;
    store_read_scores(store, &list, &path);
    if (!path) {
        return store_fail_stand_ins(store, error);
    }
    for (int i = 0; i < new_scores->count; i++) {
        scores_insert(&list, &new_scores->scores[i]);
    }
    g_autoptr(GString) out = scores_format(&list);
    return file_write(path, out->str, out->len, error);
}

void store_add_score(store_state *store, const void *entry, const char *run_name) {
    stored_score added = {0};
    memcpy(added.entry, entry, the_words->scores.entry_size);
    g_strlcpy(added.run_name, run_name, RUN_NAME_SIZE);
    scores_insert(&store->new_scores, &added);
    score_list *copy = g_new(score_list, 1);
    *copy = store->new_scores;
    store_queue(store, "high score", write_score, copy, g_free);
}
