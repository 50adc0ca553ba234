#include "engine/core/kernels/scroll_draw.h"

#include "engine/core/hardware.h"
#include "engine/core/scroll_format.h"

enum {
    THIRD_ROWS = SCREEN_ROWS / SCREEN_THIRDS
};

static const uint8_t *map(uint8_t bank, uint16_t address) {
    return hw_map_bank(bank) + (address - HW_DATA_WINDOW);
}

static uint16_t word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

void scroll_upload(scroll_cursor *cursor) {
    const uint8_t *batch = map(cursor->bank, cursor->address);
    if (batch[0] == SCROLL_LINK) {
        cursor->address = word_at(batch + 1);
        cursor->bank = batch[3];
        batch = map(cursor->bank, cursor->address);
    }
    uint8_t count = *batch++ / TILE_BYTES;
    cursor->address += (uint16_t)(1 + count * SCROLL_UPLOAD_BYTES);
    for (; count; count--, batch += SCROLL_UPLOAD_BYTES) {
        video_seek((uint16_t)(word_at(batch) - SCROLL_VRAM_WRITE + (cursor->vram_page << 8)));
        video_write(map(cursor->bank, word_at(batch + 2)), TILE_BYTES);
    }
}

static const uint8_t *map_names(uint16_t strip) {
    const uint8_t *table = map(scroll.header_bank, scroll.header_address) + SCROLL_HEADER_TABLES +
                           strip % SCROLL_PHASES * SCROLL_FAR_BYTES;
    const uint8_t *entry =
        map(table[2], (uint16_t)(word_at(table) - strip / SCROLL_PHASES * SCROLL_FAR_BYTES));
    return map(entry[2], word_at(entry));
}

void scroll_draw(uint8_t third) {
    scroll_upload(&scroll.cursors[third]);
    uint8_t row = third ? (uint8_t)(third * THIRD_ROWS) : 1;
    video_seek(
        (uint16_t)(VRAM_NAMES + (scroll.next_line & 1) * VRAM_SECOND_PAGE + row * SCREEN_COLUMNS));
    do {
        uint16_t strip = (uint16_t)(scroll.next_line + (SCREEN_ROWS - 1 - row) * SCROLL_PHASES);
        video_write(map_names(strip), SCREEN_COLUMNS);
    } while (++row % THIRD_ROWS);
}
