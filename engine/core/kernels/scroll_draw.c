#include "engine/core/kernels/scroll_draw.h"

#include "engine/core/hardware.h"

enum {
    THIRD_ROWS = SCREEN_ROWS / SCREEN_THIRDS
};

static const uint8_t *map(uint8_t bank, uint16_t address) {
    return hw_map_bank(bank) + (address - HW_DATA_WINDOW);
}

static uint16_t word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

uint8_t scroll_upload(void) {
    const uint8_t *batch = map(scroll.batch_bank, scroll.batch_address);
    while (batch[0] == SCROLL_LINK) {
        scroll.batch_address = word_at(batch + 1);
        scroll.batch_bank = batch[3];
        batch = map(scroll.batch_bank, scroll.batch_address);
    }
    uint8_t count = *batch++ / TILE_BYTES;
    scroll.batch_address += (uint16_t)(1 + count * SCROLL_UPLOAD_BYTES);
    for (uint8_t left = count; left; left--, batch += SCROLL_UPLOAD_BYTES) {
        video_seek((uint16_t)(word_at(batch) - (HW_VDP_FOR_WRITING << 8)));
        video_write(map(scroll.batch_bank, word_at(batch + 2)), TILE_BYTES);
    }
    return count;
}

static const uint8_t *map_names(uint16_t strip) {
    const uint8_t *table = map(scroll.header_bank, scroll.header_address) +
                           strip % SCROLL_ROW_LINES * SCROLL_FAR_BYTES;
    const uint8_t *entry =
        map(table[2], (uint16_t)(word_at(table) - strip / SCROLL_ROW_LINES * SCROLL_FAR_BYTES));
    return map(entry[2], word_at(entry));
}

void scroll_draw(uint8_t third) {
    uint8_t row = third ? (uint8_t)(third * THIRD_ROWS) : 1;
    video_seek((uint16_t)(VRAM_NAMES + scroll.table * VRAM_SECOND_TABLE + row * SCREEN_COLUMNS));
    do {
        uint16_t strip = (uint16_t)(scroll.next_line + (SCREEN_ROWS - 1 - row) * SCROLL_ROW_LINES);
        video_write(map_names(strip), SCREEN_COLUMNS);
    } while (++row % THIRD_ROWS);
}
