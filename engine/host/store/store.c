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

void store_notice(store *things, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_async_queue_lock(things->notices);
    if (g_hash_table_add(things->noticed, notice)) {
        g_async_queue_push_unlocked(things->notices, g_strdup(notice));
    }
    g_async_queue_unlock(things->notices);
}

void store_notice_kept(store *things, const char *damage) {
    store_notice(things, "%s (the file is kept as it is)", damage);
}

char *store_take_notice(store *things) {
    return g_async_queue_try_pop(things->notices);
}

bool store_make_folder(const char *path, GError **error) {
    return g_mkdir_with_parents(path, FOLDER_MODE) == 0 || file_fail(path, error);
}

char *store_stand_in_path(const store *things, const char *stem, const char *suffix, int number) {
    return number == 1 ? g_strdup_printf("%s/%s%s", things->folder, stem, suffix)
                       : g_strdup_printf("%s/%s-%d%s", things->folder, stem, number, suffix);
}

bool store_fail_stand_ins(const store *things, GError **error) {
    return file_refuse(error, things->folder, "the file and all its stand-ins are unreadable");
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
static bool write_locked(store *things, const job *task, GError **error) {
    if (!store_make_folder(things->folder, error)) {
        return false;
    }
    int folder = open(things->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return file_fail(things->folder, error);
    }
    bool written =
        lock(folder) ? task->write(things, task->data, error) : file_fail(things->folder, error);
    close(folder);
    return written;
}

static void run_job(void *item, void *context) {
    store *things = context;
    g_autofree job *task = item;
    g_autoptr(GError) error = NULL;
    if (!write_locked(things, task, &error)) {
        store_notice(things, "%s not stored: %s", task->what, error->message);
    }
    if (task->release) {
        task->release(task->data);
    }
    g_async_queue_push(things->finished, things);
}

void store_queue(store *things, const char *what, store_write *write, void *data,
                 GDestroyNotify release) {
    job *task = g_new(job, 1);
    *task = (job){what, write, data, release};
    things->unfinished++;
    g_thread_pool_push(things->writer, task, NULL);
}

void store_wait(store *things) {
    for (; things->unfinished > 0; things->unfinished--) {
        g_async_queue_pop(things->finished);
    }
}

store *store_open(const char *folder) {
    store *things = g_new0(store, 1);
    things->folder =
        folder ? g_strdup(folder) : g_build_filename(g_get_user_data_dir(), the_words->name, NULL);
    things->writer = g_thread_pool_new(run_job, things, 1, TRUE, NULL);
    things->finished = g_async_queue_new();
    things->notices = g_async_queue_new_full(g_free);
    things->noticed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    settings_set_defaults(&things->stored_options);
    return things;
}

const char *store_folder(const store *things) {
    return things->folder;
}

void store_close(store *things) {
    if (!things) {
        return;
    }
    g_thread_pool_free(things->writer, FALSE, TRUE);
    for (char *notice = NULL; (notice = store_take_notice(things)); g_free(notice)) {
        fprintf(stderr, "%s: %s\n", the_words->name, notice);
    }
    g_async_queue_unref(things->finished);
    g_async_queue_unref(things->notices);
    g_hash_table_unref(things->noticed);
    g_free(things->folder);
    g_free(things);
}
