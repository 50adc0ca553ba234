#include "engine/core/text.h"

#include "engine/core/asset.h"
#include "engine/core/hardware.h"

enum {
    FONT_BYTES = TEXT_CHARACTERS * TILE_BYTES,
    NUMBER_DIGITS = 5
};

const uint8_t *text_glyph(char character) {
    uint16_t offset = (uint16_t)((uint8_t)character * TILE_BYTES +
                                 (TEXT_FONT_OFFSET - TEXT_FIRST_CHARACTER * TILE_BYTES));
    return hw_map_bank(ASSET_FIRST_BANK) + offset;
}

void text_load(uint8_t font, const uint8_t gradient[TILE_BYTES]) {
    for (uint16_t offset = (uint16_t)((font + TEXT_FIRST_CHARACTER) * TILE_BYTES);
         offset < (uint16_t)(SCREEN_THIRDS * VRAM_THIRD); offset += VRAM_THIRD) {
        video_seek(VRAM_PATTERNS + offset);
        video_write(text_glyph(TEXT_FIRST_CHARACTER), FONT_BYTES);
        video_seek(VRAM_COLOURS + offset);
        for (uint8_t glyph = 0; glyph < (uint8_t)TEXT_CHARACTERS; glyph++) {
            video_write(gradient, TILE_BYTES);
        }
    }
}

void text_seek(uint8_t column, uint8_t row) {
    video_seek((uint16_t)(VRAM_NAMES + row * SCREEN_COLUMNS + column));
}

void text_write(uint8_t font, const char *text) {
    while (*text) {
        hw_vdp_data((uint8_t)(*text++ + font));
    }
}

void text_print(uint8_t column, uint8_t row, uint8_t font, const char *text) {
    text_seek(column, row);
    text_write(font, text);
}

/* Digits come from subtraction, which the Z80 does far faster than it divides. */
void text_number(uint8_t column, uint8_t row, uint8_t font, uint16_t value, uint8_t width) {
    static const uint16_t powers[NUMBER_DIGITS] = {1, 10, 100, 1000, 10000};
    if (width < NUMBER_DIGITS && value >= powers[width]) {
        value = powers[width] - 1;
    }
    text_seek(column, row);
    bool leading = true;
    while (width--) {
        uint16_t power = powers[width];
        uint8_t digit = '0';
        for (; value >= power; value -= power) {
            digit++;
            leading = false;
        }
        hw_vdp_data((uint8_t)(font + (leading && width ? ' ' : digit)));
    }
}
