#include "engine/replay/replay.h"

static void clear_block(void *block) {
    g_bytes_unref(((replay_block *)block)->packed);
}

replay *replay_new(const void *setup) {
    replay *flight = g_new0(replay, 1);
    if (setup) {
        memcpy(flight->setup, setup, the_words->setup_size);
    }
    flight->spans = g_array_new(FALSE, FALSE, sizeof(replay_span));
    flight->blocks = g_array_new(FALSE, FALSE, sizeof(replay_block));
    g_array_set_clear_func(flight->blocks, clear_block);
    return flight;
}

replay *replay_copy(const replay *flight) {
    replay *copy = g_new(replay, 1);
    *copy = *flight;
    copy->damage = g_strdup(flight->damage);
    copy->spans = g_array_copy(flight->spans);
    copy->blocks = g_array_copy(flight->blocks);
    g_array_set_clear_func(copy->blocks, clear_block);
    for (guint i = 0; i < copy->blocks->len; i++) {
        g_bytes_ref(g_array_index(copy->blocks, replay_block, i).packed);
    }
    return copy;
}

void replay_free(replay *flight) {
    if (flight) {
        g_array_unref(flight->spans);
        g_array_unref(flight->blocks);
        g_free(flight->damage);
        g_free(flight);
    }
}

void replay_append(replay *flight, button_mask down, uint32_t ticks) {
    if (ticks == 0) {
        return;
    }
    flight->ticks += ticks;
    replay_span span = {flight->ticks, down & (button_mask)((1U << words_button_count()) - 1)};
    GArray *spans = flight->spans;
    if (spans->len && g_array_index(spans, replay_span, spans->len - 1).buttons == span.buttons) {
        g_array_index(spans, replay_span, spans->len - 1) = span;
    } else {
        g_array_append_val(spans, span);
    }
}

uint32_t replay_block_start(const replay *flight, guint index) {
    return index ? g_array_index(flight->blocks, replay_block, index - 1).end : 0;
}

void replay_append_block(replay *flight, uint32_t ticks, uint32_t trail, GBytes *packed) {
    replay_block block = {replay_block_start(flight, flight->blocks->len) + ticks, trail, packed};
    g_array_append_val(flight->blocks, block);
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

button_mask replay_buttons(const replay *flight, uint32_t tick) {
    guint index = first_ending_after(flight->spans, tick);
    return index < flight->spans->len ? g_array_index(flight->spans, replay_span, index).buttons
                                      : 0;
}

guint replay_block_at(const replay *flight, uint32_t tick) {
    return first_ending_after(flight->blocks, tick);
}
