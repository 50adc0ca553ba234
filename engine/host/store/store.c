/* The folder, its lock, the thread that writes, and notices. */
#include "engine/host/store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FOLDER_MODE 0700

typedef struct {
    const char *what;
    store_write *write;
    void *data;
    GDestroyNotify release;
} job;

void store_notice(store_state *store, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_async_queue_lock(store->notices);
    if (g_hash_table_add(store->noticed, notice)) {
        g_async_queue_push_unlocked(store->notices, g_strdup(notice));
    }
    g_async_queue_unlock(store->notices);
}

void store_notice_kept(store_state *store, const char *damage) {
    store_notice(store, "%s (the file is kept as it is)", damage);
}

char *store_take_notice(store_state *store) {
    return g_async_queue_try_pop(store->notices);
}

bool store_make_folder(const char *path, GError **error) {
    return g_mkdir_with_parents(path, FOLDER_MODE) == 0 || file_fail(path, error);
}

char *store_stand_in_path(const char *folder, const char *stem, const char *suffix, int number) {
    return number == 1 ? g_strdup_printf("%s/%s%s", folder, stem, suffix)
                       : g_strdup_printf("%s/%s-%d%s", folder, stem, number, suffix);
}

bool store_fail_stand_ins(const store_state *store, GError **error) {
    return file_refuse(error, store->folder, "the file and all its stand-ins are unreadable");
}

static bool lock(int folder) {
    while (flock(folder, LOCK_EX) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/* The lock is on the folder itself, so the system drops it when a copy is killed. */
static bool write_locked(store_state *store, const job *task, GError **error) {
    if (!store_make_folder(store->records, error)) {
        return false;
    }
    int folder = open(store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return file_fail(store->folder, error);
    }
    bool written =
        lock(folder) ? task->write(store, task->data, error) : file_fail(store->folder, error);
    close(folder);
    return written;
}

static void run_job(void *item, void *context) {
    store_state *store = context;
    g_autofree job *task = item;
    g_autoptr(GError) error = NULL;
    if (!write_locked(store, task, &error)) {
        store_notice(store, "%s not stored: %s", task->what, error->message);
    }
    if (task->release) {
        task->release(task->data);
    }
    g_async_queue_push(store->finished, store);
}

void store_queue(store_state *store, const char *what, store_write *write, void *data,
                 GDestroyNotify release) {
    job *task = g_new(job, 1);
    *task = (job){what, write, data, release};
    store->unfinished++;
    g_thread_pool_push(store->writer, task, NULL);
}

void store_wait(store_state *store) {
    for (; store->unfinished > 0; store->unfinished--) {
        g_async_queue_pop(store->finished);
    }
}

store_state *store_open(const char *folder) {
    store_state *store = g_new0(store_state, 1);
    store->folder =
        folder ? g_strdup(folder) : g_build_filename(g_get_user_data_dir(), the_words->name, NULL);
    store->records = g_strdup(store->folder);
    store->writer = g_thread_pool_new(run_job, store, 1, TRUE, NULL);
    store->finished = g_async_queue_new();
    store->notices = g_async_queue_new_full(g_free);
    store->noticed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    store->unwritten_practice = practice_new();
    g_mutex_init(&store->practice_lock);
    settings_set_defaults(&store->stored_options);
    return store;
}

void store_select_mod(store_state *store, const char *name) {
    store_wait(store);
    g_autofree char *before = store->records;
    store->records = g_build_filename(store->folder, name ? "mod-records" : NULL, name, NULL);
    if (strcmp(before, store->records) != 0) {
        store->new_scores = (score_list){0};
        g_tree_remove_all(store->unwritten_practice);
    }
}

const char *store_folder(const store_state *store) {
    return store->folder;
}

void store_close(store_state *store) {
    if (!store) {
        return;
    }
    g_thread_pool_free(store->writer, FALSE, TRUE);
    for (char *notice = NULL; (notice = store_take_notice(store)); g_free(notice)) {
        fprintf(stderr, "%s: %s\n", the_words->name, notice);
    }
    g_async_queue_unref(store->finished);
    g_async_queue_unref(store->notices);
    g_hash_table_unref(store->noticed);
    g_tree_unref(store->unwritten_practice);
    g_mutex_clear(&store->practice_lock);
    g_free(store->records);
    g_free(store->folder);
    g_free(store);
}
