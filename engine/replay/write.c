#include "engine/replay/fields.h"
#include "engine/replay/replay.h"
#include "engine/replay/syntax.h"

#define BASE64_LINE_LENGTH 100

static void write_settings(GString *out, const replay *recording) {
    g_string_append_printf(out, "%s replay %d\n", the_words->name, REPLAY_VERSION);
    if (recording->mod[0]) {
        g_string_append_printf(out, "mod %s\n", recording->mod);
    }
    for (const game_field *member = the_words->setup; member->name; member++) {
        if (!member->optional || field_get(member, recording->setup)) {
            g_string_append_printf(out, "%s ", member->name);
            field_write(out, member, recording->setup);
            g_string_append_c(out, '\n');
        }
    }
    for (int i = 0; i < recording->high_score_count; i++) {
        g_string_append(out, "high-score ");
        score_entry_write(out, recording->high_scores + (size_t)i * the_words->scores.entry_size);
        g_string_append_c(out, '\n');
    }
    if (recording->recorded) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(recording->recorded);
        g_autofree char *words = g_date_time_format_iso8601(time);
        g_string_append_printf(out, "recorded %s\n", words);
    }
    if (recording->has_result) {
        const replay_result *result = &recording->result;
        g_string_append_printf(out, "result ticks %u score %u", result->ticks, result->score);
        if (the_words->stages) {
            g_string_append_printf(out, " stage %s", the_words->stages[result->stage]);
        }
        g_string_append_printf(out, " hash %08x trail %08x\n", result->hash, result->trail);
    }
}

static void write_span(GString *out, uint32_t ticks, button_mask down) {
    g_string_append_printf(out, "%u", ticks);
    for (int bit = 0; the_words->buttons[bit].name; bit++) {
        if (down >> bit & 1) {
            g_string_append_c(out, ' ');
            g_string_append(out, the_words->buttons[bit].name);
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

GString *replay_format(const replay *recording) {
    GString *out = g_string_new(NULL);
    write_settings(out, recording);
    g_string_append_c(out, '\n');
    uint32_t start = 0;
    for (guint i = 0; i < recording->spans->len; i++) {
        const replay_span *span = &g_array_index(recording->spans, replay_span, i);
        write_span(out, span->end - start, span->buttons);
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
