/* Work that can take seconds says how far it is, and learns whether to stop. Whoever started it
 * may be watching: a window with a bar, or a terminal.
 *
 *     g_auto(progress) work = {"Checking the replay", ticks};
 *     for (...) {
 *         if (!progress_at(&work, tick, error)) { ... cancelled ... }
 *     }
 */
#ifndef TEXT_PROGRESS_H
#define TEXT_PROGRESS_H

#include <glib.h>
#include <stdbool.h>

#define PROGRESS_ERROR (progress_error_quark()) /* of cancelled work */
GQuark progress_error_quark(void);

typedef struct {
    const char *doing; /* "Making the GIF" */
    size_t total;
} progress;

/* Call it every few milliseconds of work, or more often. False if the work is cancelled. */
bool progress_at(const progress *work, size_t done, GError **error);

void progress_end(progress *work);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(progress, progress_end)

/* Either function may be NULL. */
typedef struct {
    bool (*show)(void *context, const char *doing, double share); /* false cancels */
    void (*end)(void *context);
    void *context;
} progress_watcher;

/* For the work of the calling thread. Returns the watcher before, to be put back. */
progress_watcher progress_watch(progress_watcher watcher);

#endif
