#include "engine/core/field/kernels/field_send.h"

#include "engine/core/field/cover.h"
#include "engine/core/hardware.h"

static void send(uint16_t from, uint16_t to) {
    if (from != to) {
        video_write(&field_cells[from], to - from);
    }
}

void field_send_cells(const uint8_t *holes) {
    uint16_t sent = SCREEN_COLUMNS;
    video_seek(VRAM_NAMES + sent);
    if (holes) {
        send(sent, cover.corner);
        sent = cover.corner;
        for (uint8_t left = *holes++; left; left--) {
            uint16_t hole = sent + *holes++;
            uint8_t length = *holes++;
            send(sent, hole);
            sent = hole + length;
            holes += length;
            video_seek(VRAM_NAMES + sent);
        }
    }
    send(sent, FIELD_CELLS);
}

void field_write_holes(const uint8_t *holes) {
    uint16_t cell = cover.corner;
    for (uint8_t left = *holes++; left; left--) {
        cell += *holes++;
        uint8_t length = *holes++;
        if (length) {
            video_seek(VRAM_NAMES + cell);
            video_write(holes, length);
        }
        cell += length;
        holes += length;
    }
}

void field_send_lens(void) {
    static const uint8_t sides[] = {0x00, 0xF0, 0x0F, 0xFF};
    for (uint8_t cell = 0; cell != LENS_CELLS; cell++) {
        uint8_t tile = field.lens[cell];
        const uint8_t *pellet = field.pellets[tile / FIELD_SECOND_LOOK_TILES];
        for (uint8_t row = 0; row != TILE_BYTES; row++) {
            uint8_t quarters = row < PELLET_ROWS ? tile : tile >> 2;
            hw_vdp_data(pellet[row % PELLET_ROWS] & sides[quarters & 3]);
        }
    }
}
