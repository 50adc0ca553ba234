#include "engine/replay/replay.h"

static void clear_block(void *block) {
    g_bytes_unref(((replay_block *)block)->packed);
}

replay *replay_new(const void *setup) {
    replay *recording = g_new0(replay, 1);
    if (setup) {
        memcpy(recording->setup, setup, the_words->setup_size);
    }
    recording->spans = g_array_new(FALSE, FALSE, sizeof(replay_span));
    recording->blocks = g_array_new(FALSE, FALSE, sizeof(replay_block));
    g_array_set_clear_func(recording->blocks, clear_block);
    return recording;
}

replay *replay_copy(const replay *recording) {
    replay *copy = g_new(replay, 1);
    *copy = *recording;
    copy->damage = g_strdup(recording->damage);
    copy->spans = g_array_copy(recording->spans);
    copy->blocks = g_array_copy(recording->blocks);
    g_array_set_clear_func(copy->blocks, clear_block);
    for (guint i = 0; i < copy->blocks->len; i++) {
        g_bytes_ref(g_array_index(copy->blocks, replay_block, i).packed);
    }
    return copy;
}

void replay_free(replay *recording) {
    if (recording) {
        g_array_unref(recording->spans);
        g_array_unref(recording->blocks);
        g_free(recording->damage);
        g_free(recording);
    }
}

void replay_append(replay *recording, button_mask down, uint32_t ticks) {
    if (ticks == 0) {
        return;
    }
    recording->ticks += ticks;
    replay_span span = {recording->ticks, down & (button_mask)((1U << words_button_count()) - 1)};
    GArray *spans = recording->spans;
    if (spans->len && g_array_index(spans, replay_span, spans->len - 1).buttons == span.buttons) {
        g_array_index(spans, replay_span, spans->len - 1) = span;
    } else {
        g_array_append_val(spans, span);
    }
}

uint32_t replay_block_start(const replay *recording, guint index) {
    return index ? g_array_index(recording->blocks, replay_block, index - 1).end : 0;
}

void replay_append_block(replay *recording, uint32_t ticks, uint32_t trail, GBytes *packed) {
    replay_block block = {replay_block_start(recording, recording->blocks->len) + ticks, trail,
                          packed};
    g_array_append_val(recording->blocks, block);
}

/* Spans and blocks both begin with their `end`. */
static guint first_ending_after(GArray *parts, uint32_t tick) {
    size_t part_size = g_array_get_element_size(parts);
    guint low = 0;
    guint high = parts->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        const void *end = parts->data + middle * part_size;
        if (*(const uint32_t *)end > tick) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

button_mask replay_buttons(const replay *recording, uint32_t tick) {
    guint index = first_ending_after(recording->spans, tick);
    return index < recording->spans->len
               ? g_array_index(recording->spans, replay_span, index).buttons
               : 0;
}

guint replay_block_at(const replay *recording, uint32_t tick) {
    return first_ending_after(recording->blocks, tick);
}
