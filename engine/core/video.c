#include "engine/core/video.h"

#include "engine/core/hardware.h"

enum {
    REGISTER_WRITE = 0x80,
    MODE_GRAPHICS_II = 0x02,
    CONTROL_BLANK = 0xA2, /* 16 KB, the frame interrupt, 16x16 sprites */
    CONTROL_SHOW = 0x40,
    NAME_TABLE_UNIT = 0x400,
    SPRITE_TABLE_UNIT = 0x80,
    SPRITE_PATTERN_UNIT = 0x800,
    COLOURS_IN_THREE_BANKS = 0xFF,
    PATTERNS_IN_THREE_BANKS = 0x03
};

void video_set_register(uint8_t reg, uint8_t value) {
    hw_vdp_control(value);
    hw_vdp_control(reg | REGISTER_WRITE);
}

void video_show(bool visible) {
    video_set_register(VDP_CONTROL, visible ? CONTROL_BLANK | CONTROL_SHOW : CONTROL_BLANK);
}

void video_show_names(uint8_t table) {
    video_set_register(VDP_NAME_TABLE, VRAM_NAMES / NAME_TABLE_UNIT + table);
}

void video_show_sprites(uint8_t table) {
    video_set_register(VDP_SPRITE_TABLE,
                       table ? (VRAM_SPRITES + VRAM_SECOND_TABLE) / SPRITE_TABLE_UNIT
                             : VRAM_SPRITES / SPRITE_TABLE_UNIT);
}

void video_reset(void) {
    video_show(false);
    video_set_register(VDP_MODE, MODE_GRAPHICS_II);
    video_show_names(0);
    video_set_register(VDP_COLOUR_TABLE, COLOURS_IN_THREE_BANKS);
    video_set_register(VDP_PATTERN_TABLE, PATTERNS_IN_THREE_BANKS);
    video_show_sprites(0);
    video_set_register(VDP_SPRITE_PATTERN_TABLE, VRAM_SPRITE_PATTERNS / SPRITE_PATTERN_UNIT);
    video_set_register(VDP_BACKDROP, COLOUR_BLACK);
    video_seek(0);
    video_fill(0, VRAM_SIZE);
}

void video_write_thirds(uint16_t address, const uint8_t bytes[TILE_BYTES]) {
    static uint16_t first;
    static const uint8_t *rows;
    first = address;
    rows = bytes;
    video_write_tile(first, rows);
    video_write_tile(first + VRAM_THIRD, rows);
    video_write_tile(first + 2 * VRAM_THIRD, rows);
}
