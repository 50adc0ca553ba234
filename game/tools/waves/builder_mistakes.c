/* How a builder goes on after a mistake, and when it gives up. */
#include "engine/tools/assets/mistakes.h"
#include "game/tools/waves/builder.h"

#include <string.h>

/* Over a hundred times what a long stage needs, and a fraction of a second's reading. */
#define WORK_LIMIT (4 * MEBIBYTE)

enum {
    MISTAKE_WORK = 256,
    REPORT_LIMIT = 16 * 1024 /* bytes: some two hundred mistakes */
};

/* A mistake in a script that has parameters is reported with the first call that meets it. */
void builder_note_mistake(stage_builder *builder) {
    g_autoptr(GError) found = g_steal_pointer(builder->error);
    if (!found || builder->gave_up) {
        return;
    }
    builder->work += MISTAKE_WORK;
    const char *report = *builder->mistakes ? (*builder->mistakes)->message : "";
    builder->gave_up = strlen(report) > REPORT_LIMIT;
    const scope *call = scope_first_call(builder->scope);
    g_autoptr(GString) line = g_string_new(found->message);
    if (builder->gave_up) {
        g_string_append(line, "; that is too many mistakes to read on");
    } else if (call) {
        if (strstr(report, g_string_append(line, " (in the call at ")->str)) {
            return;
        }
        g_string_append_printf(line, "%s:%d)", call->call_file, call->call_line);
    }
    GError *noted = g_error_new_literal(found->domain, found->code, line->str);
    mistakes_gather(builder->mistakes, &noted);
}

bool builder_give_up(stage_builder *builder) {
    builder_note_mistake(builder);
    builder->gave_up = true;
    return false;
}

bool builder_count_work(stage_builder *builder, size_t bytes) {
    builder->work += bytes;
    if (builder->work > WORK_LIMIT) {
        builder_fail(builder, "by here the calls have expanded to more than %zu MB of text",
                     WORK_LIMIT / MEBIBYTE);
        return builder_give_up(builder);
    }
    return true;
}
