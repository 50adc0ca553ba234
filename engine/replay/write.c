#include "engine/replay/fields.h"
#include "engine/replay/replay.h"
#include "engine/replay/syntax.h"

#define BASE64_LINE_LENGTH 100

static void write_block(GString *out, uint32_t ticks, const replay_block *block) {
    spell_block_head(string_sink(out), ticks, block->trail, block_checksum(block->packed));
    g_autofree char *digits =
        g_base64_encode(g_bytes_get_data(block->packed, NULL), g_bytes_get_size(block->packed));
    size_t length = strlen(digits);
    for (size_t at = 0; at < length; at += BASE64_LINE_LENGTH) {
        g_string_append_len(out, digits + at, (gssize)MIN(BASE64_LINE_LENGTH, length - at));
        g_string_append_c(out, '\n');
    }
}

GString *replay_format(const replay *recording) {
    GString *out = g_string_new(NULL);
    spell_head(string_sink(out),
               &(replay_head){recording->setup, recording->mod, recording->high_scores,
                              recording->high_score_count, recording->recorded,
                              recording->has_result ? &recording->result : NULL});
    uint32_t start = 0;
    for (guint i = 0; i < recording->spans->len; i++) {
        const replay_span *span = &g_array_index(recording->spans, replay_span, i);
        spell_span(string_sink(out), span->end - start, span->buttons);
        start = span->end;
    }
    for (guint i = 0; i < recording->blocks->len; i++) {
        const replay_block *block = &g_array_index(recording->blocks, replay_block, i);
        write_block(out, block->end - replay_block_start(recording, i), block);
    }
    return out;
}

bool replay_save(const replay *recording, const char *path, GError **error) {
    g_autoptr(GString) out = replay_format(recording);
    return file_write(path, out->str, out->len, error);
}
