#include "engine/text/progress.h"

G_DEFINE_QUARK(cancelled_work, progress_error)

static _Thread_local progress_watcher watcher;

bool progress_at(const progress *work, size_t done, GError **error) {
    double share = (double)done / (double)MAX(MAX(work->total, done), 1);
    if (!watcher.show || watcher.show(watcher.context, work->doing, share)) {
        return true;
    }
    g_set_error_literal(error, PROGRESS_ERROR, 0, "cancelled");
    return false;
}

void progress_end(G_GNUC_UNUSED progress *work) {
    if (watcher.end) {
        watcher.end(watcher.context);
    }
}

progress_watcher progress_watch(progress_watcher new_watcher) {
    progress_watcher before = watcher;
    watcher = new_watcher;
    return before;
}
