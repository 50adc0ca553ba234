#include "engine/sdl/mods/mod_watch.h"

#include <stdatomic.h>

/* Asking the file system works on every kind of disk, and for editors that save by renaming. */
#define LOOK_INTERVAL (G_USEC_PER_SEC / 12)
#define SETTLING_TIME (G_USEC_PER_SEC / 40) /* an editor may still be writing */

typedef struct {
    GBytes *assets;
    GError *error;
} outcome;

struct mod_watch {
    char *folder;
    guint compiled_print; /* the folder's fingerprint when it was last compiled */
    GAsyncQueue *outcomes;
    GThread *thread;
    atomic_bool stopping;
};

static void free_outcome(void *pointer) {
    outcome *result = pointer;
    g_clear_pointer(&result->assets, g_bytes_unref);
    g_clear_error(&result->error);
    g_free(result);
}

static void *keep_watch(void *context) {
    mod_watch *watch = context;
    guint last_print = watch->compiled_print;
    while (!watch->stopping) {
        guint print = mod_supported()->fingerprint(watch->folder);
        if (print != watch->compiled_print && print == last_print) {
            watch->compiled_print = print;
            outcome *result = g_new0(outcome, 1);
            result->assets = mod_compile(watch->folder, &result->error);
            g_async_queue_push(watch->outcomes, result);
        } else {
            g_usleep(print == last_print ? LOOK_INTERVAL : SETTLING_TIME);
        }
        last_print = print;
    }
    return NULL;
}

mod_watch *mod_watch_start(const char *folder) {
    mod_watch *watch = g_new0(mod_watch, 1);
    watch->folder = g_strdup(folder);
    watch->compiled_print = mod_compiled_fingerprint();
    watch->outcomes = g_async_queue_new_full(free_outcome);
    watch->thread = g_thread_new("mod watch", keep_watch, watch);
    return watch;
}

void mod_watch_stop(mod_watch *watch) {
    watch->stopping = true;
    g_thread_join(watch->thread);
    g_async_queue_unref(watch->outcomes);
    g_free(watch->folder);
    g_free(watch);
}

bool mod_watch_take(mod_watch *watch, GBytes **assets, GError **error) {
    outcome *result = g_async_queue_try_pop(watch->outcomes);
    if (!result) {
        return false;
    }
    *assets = g_steal_pointer(&result->assets);
    if (result->error) {
        g_propagate_error(error, g_steal_pointer(&result->error));
    }
    free_outcome(result);
    return true;
}
