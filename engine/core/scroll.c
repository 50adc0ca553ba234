#include "engine/core/scroll.h"

#include "engine/core/hardware.h"
#include "engine/core/kernels/scroll_draw.h"
#include "engine/core/scroll_format.h"

enum {
    BOTTOM_THIRD = SCREEN_THIRDS - 1
};

scroll_state scroll;

static uint16_t word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

/* Plays the plan from its start up to the third's place in the first picture. */
static void load_third(uint8_t third, asset_handle scenery) {
    const uint8_t *first_batch = asset_map(scenery) + SCROLL_HEADER_BATCHES;
    scroll_cursor *cursor = &scroll.cursors[third];
    cursor->address = word_at(first_batch);
    cursor->bank = first_batch[2];
    cursor->vram_page = (uint8_t)(third * (VRAM_THIRD >> 8));
    uint8_t batches = (uint8_t)(SCROLL_TOP_STRIP + (BOTTOM_THIRD - third) * SCROLL_THIRD_LINES);
    for (; batches; batches--) {
        scroll_upload(cursor);
    }
    scroll_draw(third);
}

void scroll_load(asset_id scenery) {
    asset_handle handle = asset_find(scenery);
    scroll.header_bank = (uint8_t)(handle >> 8);
    scroll.header_address = (uint16_t)(HW_DATA_WINDOW + (uint8_t)handle * ASSET_ALIGNMENT);
    scroll.last_line = word_at(asset_map(handle));
    scroll.ended = scroll.last_line == 0;
    scroll.line = 0;
    scroll.next_line = 0;
    scroll.moved = 0;
    scroll.page = 0;
    scroll.third = 0;
    scroll.due = 0;
    for (uint8_t third = 0; third != SCREEN_THIRDS; third++) {
        load_third(third, handle);
    }
    video_show_names(0);
}

/* The top third comes last: it is a row shorter, which pays for the swap. */
void scroll_tick(void) {
    scroll.moved = 0;
    if (scroll.ended) {
        return;
    }
    scroll.due = 1;
    if (scroll.third == 0) {
        scroll.third = BOTTOM_THIRD;
        scroll.next_line++;
    } else if (--scroll.third == 0) {
        scroll.line = scroll.next_line;
        scroll.page ^= 1;
        scroll.moved = 1;
        scroll.ended = scroll.line == scroll.last_line;
    }
}

void scroll_present(void) {
    if (scroll.due) {
        scroll.due = 0;
        scroll_draw(scroll.third);
        if (scroll.moved) {
            video_show_names(scroll.page);
        }
    }
}
