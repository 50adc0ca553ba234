/* Recorded runs: runs/ holds those that the game may delete, and saved/ those that it never does.
 */
#include "engine/host/store/folder.h"

#include <errno.h>
#include <glib/gstdio.h>

#define RECENT_RUNS_KEPT 10
#define RECENT_FOLDER "runs"
#define SAVED_FOLDER "saved"
#define SUFFIX ".twr"
#define LAST_SECOND G_GINT64_CONSTANT(253402300799) /* of the year 9999, where dates end */

/* UTC date, time and microseconds; then a random part. Names sort in the order of play, so after
 * the clock is set back a name is just later than the one before it. */
#define RUN_NAME_PATTERN "^[0-9]{8}-[0-9]{6}-[0-9]{6}-[0-9a-f]{4}\\.twr$"

typedef struct {
    char *name;
    replay *recording;
} new_run;

static int later_name_first(const void *a, const void *b) {
    return strcmp(*(char *const *)b, *(char *const *)a);
}

static GPtrArray *list_files(const store_state *store, const char *folder, const char *pattern) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *path = g_build_filename(store->records, folder, NULL);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));) {
        if (g_regex_match_simple(pattern, name, G_REGEX_RAW, 0)) {
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        }
    }
    g_ptr_array_sort(paths, later_name_first);
    return paths;
}

/* In microseconds; 0 for a name that the game did not give. */
static gint64 time_in_name(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    if (!g_regex_match_simple(RUN_NAME_PATTERN, name, G_REGEX_RAW, 0)) {
        return 0;
    }
    g_auto(GStrv) parts = g_strsplit(name, "-", 0);
    g_autofree char *iso = g_strdup_printf("%sT%sZ", parts[0], parts[1]);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(iso, NULL);
    return time ? g_date_time_to_unix(time) * G_USEC_PER_SEC + g_ascii_strtoll(parts[2], NULL, 10)
                : 0;
}

static gint64 latest_time_in(const store_state *store, const char *folder) {
    g_autoptr(GPtrArray) paths = list_files(store, folder, RUN_NAME_PATTERN);
    gint64 latest = 0;
    for (guint i = 0; i < paths->len && !latest; i++) {
        latest = time_in_name(paths->pdata[i]);
    }
    return latest;
}

char *store_new_run_name(store_state *store) {
    gint64 recent = latest_time_in(store, RECENT_FOLDER);
    gint64 saved = latest_time_in(store, SAVED_FOLDER);
    gint64 now = g_get_real_time();
    gint64 named = MAX(now, 1 + MAX(store->last_run_named, MAX(recent, saved)));
    named = store->last_run_named = MIN(named, LAST_SECOND * G_USEC_PER_SEC);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(named / G_USEC_PER_SEC);
    g_autofree char *second = g_date_time_format(time, "%Y%m%d-%H%M%S");
    return g_strdup_printf("%s-%06d-%04x", second, (int)(named % G_USEC_PER_SEC),
                           g_random_int() & UINT16_MAX);
}

static char *run_name_of(const char *path) {
    char *name = g_path_get_basename(path);
    name[strlen(name) - strlen(SUFFIX)] = '\0';
    return name;
}

static char *run_path(const store_state *store, const char *folder, const char *name) {
    return g_strdup_printf("%s/%s/%s" SUFFIX, store->records, folder, name);
}

static void delete_if_whole(store_state *store, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(replay) recording = replay_load(path, &error);
    if (!recording || recording->damage) {
        store_notice_kept(store, recording ? recording->damage : error->message);
    } else if (g_unlink(path) != 0) {
        file_fail(path, &error);
        store_notice(store, "an old run was not deleted: %s", error->message);
    }
}

/* Only files that the game named are counted or deleted. The run just stored is spared whatever
 * its name, since another running copy may have played ten since it began. */
static void delete_old_runs(store_state *store, const char *just_stored) {
    score_list scores = {0};
    if (!store_read_scores(store, &scores, NULL)) {
        return; /* there is no telling which runs hold a high score */
    }
    g_autoptr(GPtrArray) paths = list_files(store, RECENT_FOLDER, RUN_NAME_PATTERN);
    for (guint i = RECENT_RUNS_KEPT; i < paths->len; i++) {
        g_autofree char *name = run_name_of(paths->pdata[i]);
        if (!g_str_equal(name, just_stored) && !scores_place_of_run(&scores, name)) {
            delete_if_whole(store, paths->pdata[i]);
        }
    }
}

static bool make_folder_for(const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    return store_make_folder(folder, error);
}

static bool write_run(store_state *store, void *data, GError **error) {
    const new_run *added = data;
    g_autofree char *saved = run_path(store, SAVED_FOLDER, added->name);
    g_autofree char *recent = run_path(store, RECENT_FOLDER, added->name);
    const char *path = g_file_test(saved, G_FILE_TEST_EXISTS) ? saved : recent;
    if (!make_folder_for(path, error) || !replay_save(added->recording, path, error)) {
        return false;
    }
    delete_old_runs(store, added->name);
    return true;
}

static void free_new_run(void *data) {
    new_run *added = data;
    g_free(added->name);
    replay_free(added->recording);
    g_free(added);
}

void store_add_run(store_state *store, const char *name, replay *recording) {
    new_run *added = g_new(new_run, 1);
    *added = (new_run){g_strdup(name), recording};
    store_queue(store, "run", write_run, added, free_new_run);
}

static void free_stored_run(void *data) {
    stored_run *entry = data;
    g_free(entry->path);
    replay_free(entry->head);
    g_free(entry);
}

static void list_folder(store_state *store, bool saved, const score_list *scores, GPtrArray *runs) {
    g_autoptr(GPtrArray) paths =
        list_files(store, saved ? SAVED_FOLDER : RECENT_FOLDER, "(?i).\\.twr$");
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GError) damage = NULL;
        replay *head = replay_load_head(path, &damage);
        if (!head) {
            store_notice_kept(store, damage->message);
            continue;
        }
        g_autofree char *name = run_name_of(path);
        stored_run *entry = g_new(stored_run, 1);
        gint64 named = time_in_name(path);
        *entry = (stored_run){g_strdup(path), head, saved, scores_place_of_run(scores, name),
                              named ? named : head->recorded * G_USEC_PER_SEC};
        g_ptr_array_add(runs, entry);
    }
}

static int later_run_first(const void *a, const void *b) {
    gint64 first = (*(stored_run *const *)a)->order;
    gint64 second = (*(stored_run *const *)b)->order;
    return (first < second) - (first > second);
}

GPtrArray *store_list_runs(store_state *store) {
    store_wait(store);
    score_list scores = {0};
    store_read_scores(store, &scores, NULL);
    GPtrArray *runs = g_ptr_array_new_with_free_func(free_stored_run);
    list_folder(store, false, &scores, runs);
    list_folder(store, true, &scores, runs);
    g_ptr_array_sort(runs, later_run_first);
    return runs;
}

static bool move_to_saved(store_state *store, void *data, GError **error) {
    stored_run *entry = data;
    g_autofree char *name = g_path_get_basename(entry->path);
    g_autofree char *path = g_build_filename(store->records, SAVED_FOLDER, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS)) {
        errno = EEXIST;
        return file_fail(path, error);
    }
    if (!make_folder_for(path, error)) {
        return false;
    }
    if (g_rename(entry->path, path) != 0) {
        return file_fail(entry->path, error);
    }
    g_free(entry->path);
    entry->path = g_steal_pointer(&path);
    entry->saved = true;
    return true;
}

bool store_save_run(store_state *store, stored_run *entry) {
    if (!entry->saved) {
        store_queue(store, "saved run", move_to_saved, entry, NULL);
        store_wait(store);
    }
    return entry->saved;
}
