#include "engine/sdl/terminal.h"

#include "engine/text/progress.h"

#include <stdio.h>
#include <unistd.h>

#define LINE_INTERVAL (G_USEC_PER_SEC / 4)
#define PER_CENT 100

static gint64 next_line_due; /* 0 between pieces of work */
static int width_shown;

static bool show(G_GNUC_UNUSED void *context, const char *doing, double share) {
    gint64 now = g_get_monotonic_time();
    if (now < next_line_due) {
        return true;
    }
    if (next_line_due) {
        width_shown = fprintf(stderr, "\r%s: %3d%% ", doing, (int)(share * PER_CENT));
    }
    next_line_due = now + LINE_INTERVAL;
    return true;
}

static void end(G_GNUC_UNUSED void *context) {
    if (width_shown > 0) {
        fprintf(stderr, "\r%*s\r", width_shown, "");
    }
    next_line_due = width_shown = 0;
}

void terminal_show_progress(void) {
    if (isatty(STDERR_FILENO)) {
        progress_watch((progress_watcher){show, end, NULL});
    }
}
