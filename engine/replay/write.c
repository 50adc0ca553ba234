#include "engine/replay/names.h"
#include "engine/replay/replay.h"
#include "engine/replay/syntax.h"

#define BASE64_LINE_LENGTH 100

static void write_settings(GString *out, const replay *flight) {
    const game_setup_state *setup = &flight->setup;
    g_string_append_printf(out, "thetawing replay %d\n", REPLAY_VERSION);
    g_string_append_printf(out, "start %s\nstage %d\ndifficulty %s\naim %s\nseed %u\n",
                           start_names[setup->start], setup->stage + 1,
                           difficulty_names[setup->difficulty], aim_choice_names()[setup->aim],
                           setup->seed);
    for (int i = 0; i < flight->high_score_count; i++) {
        g_string_append(out, "high-score ");
        high_score_write(out, &flight->high_scores[i]);
        g_string_append_c(out, '\n');
    }
    if (flight->recorded) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(flight->recorded);
        g_autofree char *words = g_date_time_format_iso8601(time);
        g_string_append_printf(out, "recorded %s\n", words);
    }
    if (flight->has_result) {
        const replay_result *result = &flight->result;
        g_string_append_printf(out, "result ticks %u score %u stage %s hash %08x trail %08x\n",
                               result->ticks, result->score, reached_names[result->stage],
                               result->hash, result->trail);
    }
}

static void write_span(GString *out, uint32_t ticks, button_mask down) {
    g_string_append_printf(out, "%u", ticks);
    for (int bit = 0; button_names[bit]; bit++) {
        if (down >> bit & 1) {
            g_string_append_c(out, ' ');
            g_string_append(out, button_names[bit]);
        }
    }
    g_string_append(out, down ? "\n" : " none\n");
}

static void write_block(GString *out, uint32_t ticks, const replay_block *block) {
    g_string_append_printf(out, "\nchips %u trail %08x check %08x\n", ticks, block->trail,
                           block_checksum(block->packed));
    g_autofree char *digits =
        g_base64_encode(g_bytes_get_data(block->packed, NULL), g_bytes_get_size(block->packed));
    size_t length = strlen(digits);
    for (size_t at = 0; at < length; at += BASE64_LINE_LENGTH) {
        g_string_append_len(out, digits + at, (gssize)MIN(BASE64_LINE_LENGTH, length - at));
        g_string_append_c(out, '\n');
    }
}

GString *replay_format(const replay *flight) {
    GString *out = g_string_new(NULL);
    write_settings(out, flight);
    g_string_append_c(out, '\n');
    uint32_t start = 0;
    for (guint i = 0; i < flight->spans->len; i++) {
        const replay_span *span = &g_array_index(flight->spans, replay_span, i);
        write_span(out, span->end - start, span->buttons);
        start = span->end;
    }
    for (guint i = 0; i < flight->blocks->len; i++) {
        const replay_block *block = &g_array_index(flight->blocks, replay_block, i);
        write_block(out, block->end - replay_block_start(flight, i), block);
    }
    return out;
}

bool replay_save(const replay *flight, const char *path, GError **error) {
    g_autoptr(GString) out = replay_format(flight);
    return file_write(path, out->str, out->len, error);
}
