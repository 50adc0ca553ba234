/* The VDP in Graphics II with 16x16 sprites: its memory map, its colours and plain transfers. */
#ifndef CORE_VIDEO_H
#define CORE_VIDEO_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SCREEN_WIDTH = 256,
    SCREEN_HEIGHT = 192,
    SCREEN_COLUMNS = 32,
    SCREEN_ROWS = 24,
    SCREEN_THIRDS = 3,
    TILE_BYTES = 8
};

/* There are two name tables and two sprite tables, so that one is written while one is shown. */
enum {
    VRAM_PATTERNS = 0x0000,
    VRAM_NAMES = 0x1800,
    VRAM_SPRITES = 0x1B00,
    VRAM_COLOURS = 0x2000,
    VRAM_SPRITE_PATTERNS = 0x3800,
    VRAM_SIZE = 0x4000,
    VRAM_SECOND_TABLE = 0x0400, /* from the first name or sprite table to the second */
    VRAM_THIRD = 0x0800         /* from one third's patterns or colours to the next's */
};

/* In play the top row is the status line, and owns these tiles; the scenery has those below. */
#define STATUS_FIRST_TILE 224

enum {
    VDP_MODE = 0,
    VDP_CONTROL = 1,
    VDP_NAME_TABLE = 2,
    VDP_COLOUR_TABLE = 3,
    VDP_PATTERN_TABLE = 4,
    VDP_SPRITE_TABLE = 5,
    VDP_SPRITE_PATTERN_TABLE = 6,
    VDP_BACKDROP = 7
};

enum {
    COLOUR_CLEAR,
    COLOUR_BLACK,
    COLOUR_GREEN,
    COLOUR_LIGHT_GREEN,
    COLOUR_DARK_BLUE,
    COLOUR_BLUE,
    COLOUR_DARK_RED,
    COLOUR_CYAN,
    COLOUR_RED,
    COLOUR_LIGHT_RED,
    COLOUR_DARK_YELLOW,
    COLOUR_YELLOW,
    COLOUR_DARK_GREEN,
    COLOUR_MAGENTA,
    COLOUR_GREY,
    COLOUR_WHITE
};

/* Blanks the screen, sets every register, shows the first name table, and zeroes VRAM. */
void video_reset(void);

/* Loading goes on behind a blank screen, where a tick may outlast its frame. */
void video_show(bool visible);

void video_set_register(uint8_t reg, uint8_t value);

/* table is 0 or 1. Call them in the vertical blank. */
void video_show_names(uint8_t table);
void video_show_sprites(uint8_t table);

/* These are safe while the picture is drawn, at 29 cycles a byte. length is at least 1. */
void video_seek(uint16_t address);
void video_write(const uint8_t *bytes, uint16_t length);
void video_fill(uint8_t byte, uint16_t length);

/* One tile's patterns or colours. */
void video_write_tile(uint16_t address, const uint8_t bytes[TILE_BYTES]);

/* The same, to the first third and the same place in the others. */
void video_write_thirds(uint16_t address, const uint8_t bytes[TILE_BYTES]);

#endif
