/* Text in the 8x8 font, written to the first name table.
 *
 * The font holds ASCII 32 to 95, so there is no lower case. Some signs are pictures:
 *   #  ship      $  bomb      &  graze spark      @  degree sign
 *   [  left      ]  right     ^  up     _  down     backslash  one segment of a gauge */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "engine/core/video.h"

enum {
    TEXT_FIRST_CHARACTER = ' ',
    TEXT_CHARACTERS = 64,
    TEXT_FONT_OFFSET = 512 /* straight after the asset directory, so a glyph needs no lookup */
};

/* A font is a copy of the glyphs in colours of its own. It adds its value to a character to make
 * the tile's number, so they take tiles 32-95, 96-159 and 160-223. */
enum {
    FONT_FIRST = 0,
    FONT_SECOND = TEXT_CHARACTERS,
    FONT_THIRD = 2 * TEXT_CHARACTERS
};

/* A gradient is a colour-table byte for each row of a glyph: ink * 16 + paper. */
#define TEXT_GRADIENT(top, middle, bottom)                                                         \
    {(top) << 4,    (top) << 4,    (top) << 4,    (middle) << 4,                                   \
     (middle) << 4, (bottom) << 4, (bottom) << 4, (bottom) << 4}

/* Loads a font into every third of the screen. It takes frames: call it from a scene's enter. */
void text_load(uint8_t font, const uint8_t gradient[TILE_BYTES]);

/* Points the VDP at a cell, for text_write, hw_vdp_data or video_fill. */
void text_seek(uint8_t column, uint8_t row);

/* Writes from where the VDP points. */
void text_write(uint8_t font, const char *text);

void text_print(uint8_t column, uint8_t row, uint8_t font, const char *text);

/* Right-aligned in width cells (1 to 5), padded with spaces. Too large a value shows as nines. */
void text_number(uint8_t column, uint8_t row, uint8_t font, uint16_t value, uint8_t width);

/* A character's TILE_BYTES pattern bytes; the pointer lasts as long as hw_map_bank's does. */
const uint8_t *text_glyph(char character);

#endif
