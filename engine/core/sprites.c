#include "engine/core/sprites.h"

#include "engine/core/hardware.h"
#include "engine/core/video.h"

sprites_state sprites;

uint8_t sprites_load(asset_id sheet, uint8_t slot) {
    const sprite_sheet *header = (const sprite_sheet *)asset_open(sheet);
    uint8_t count = header->layers == 1 ? header->frames : (uint8_t)(2 * header->frames);
    video_seek((uint16_t)(VRAM_SPRITE_PATTERNS + slot * SPRITE_PATTERN_BYTES));
    video_write((const uint8_t *)(header + 1), (uint16_t)(count * SPRITE_PATTERN_BYTES));
    return slot + count;
}

void sprites_hide_top_row(void) {
    static const sprite_entry clear = {.y = (uint8_t)(8 - SPRITE_SIZE - 1),
                                       .pattern = (SPRITE_SLOTS - 1) * SPRITE_PATTERN_STEP,
                                       .colour = COLOUR_CLEAR};
    for (uint8_t table = 0; table != 2; table++) {
        sprites_begin();
        for (uint8_t i = 0; i != SPRITES_TO_A_LINE; i++) {
            video_write((const uint8_t *)&clear, sizeof clear);
        }
        sprites_end();
    }
    sprites.kept = SPRITES_TO_A_LINE;
}

void sprites_go_to(uint8_t entry) {
    sprites.room = SPRITE_LIMIT - entry;
    uint16_t table = sprites.table ? VRAM_SPRITES + VRAM_SECOND_TABLE : VRAM_SPRITES;
    video_seek(table | (uint8_t)(entry * sizeof(sprite_entry)));
}

void sprites_begin(void) {
    sprites.table ^= 1;
    sprites_go_to(sprites.kept);
}

void sprites_end(void) {
    if (sprites.room) {
        hw_vdp_data(SPRITE_END_OF_LIST);
    }
}

void sprites_present(void) {
    video_show_sprites(sprites.table);
}
