#include "engine/tools/assets/font.h"

#include "engine/core/text.h"
#include "engine/text/file.h"
#include "engine/tools/assets/tile.h"

enum {
    GLYPHS_ACROSS = 16,
    FONT_WIDTH = GLYPHS_ACROSS * TILE_SIDE,
    FONT_HEIGHT = TEXT_CHARACTERS / GLYPHS_ACROSS * TILE_SIDE
};

static uint8_t ink_of_row(const image *sheet, int x, int y) {
    uint8_t bits = 0;
    for (int i = 0; i < TILE_SIDE; i++) {
        bits = (uint8_t)(bits << 1 | (image_at(sheet, x + i, y) > COLOUR_BLACK));
    }
    return bits;
}

bool font_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(image) sheet = image_load(path, error);
    if (!sheet) {
        return false;
    }
    if (sheet->width != FONT_WIDTH || sheet->height != FONT_HEIGHT) {
        return file_refuse(error, path, "a font is %dx%d pixels, not %dx%d", FONT_WIDTH,
                           FONT_HEIGHT, sheet->width, sheet->height);
    }
    if (pack_size(pack) != TEXT_FONT_OFFSET) {
        return file_refuse(error, path, "the game has one font; remove the other from this folder");
    }
    uint8_t patterns[TEXT_CHARACTERS][TILE_BYTES];
    for (int glyph = 0; glyph < TEXT_CHARACTERS; glyph++) {
        for (int line = 0; line < TILE_SIDE; line++) {
            patterns[glyph][line] = ink_of_row(sheet, glyph % GLYPHS_ACROSS * TILE_SIDE,
                                               glyph / GLYPHS_ACROSS * TILE_SIDE + line);
        }
    }
    *handle = pack_add(pack, patterns, sizeof patterns);
    return true;
}
