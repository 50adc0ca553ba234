#include "engine/tools/assets/sprite.h"

#include "engine/core/sprites.h"
#include "engine/text/file.h"
#include "engine/tools/assets/palette.h"
#include "engine/tools/assets/tile.h"

enum {
    LAYER_LIMIT = 2
};

static bool find_layers(const image *strip, sprite_sheet *sheet, const char *path, GError **error) {
    int area[COLOUR_WHITE + 1] = {0};
    for (int i = 0; i < strip->width * strip->height; i++) {
        uint8_t colour = strip->pixels[i];
        if (colour == COLOUR_CLEAR || area[colour]++ > 0) {
            continue;
        }
        if (sheet->layers == LAYER_LIMIT) {
            return file_refuse(error, path,
                               "a third colour at %d,%d: %s after %s and %s; a sprite has two "
                               "colours on a transparent background",
                               i % strip->width, i / strip->width, palette_colour_name(colour),
                               palette_colour_name(sheet->colours[0]),
                               palette_colour_name(sheet->colours[1]));
        }
        sheet->colours[sheet->layers++] = colour;
    }
    if (sheet->layers == 0) {
        return file_refuse(error, path, "every pixel is transparent");
    }
    uint8_t first = sheet->colours[0];
    if (area[sheet->colours[1]] > area[first]) {
        sheet->colours[0] = sheet->colours[1];
        sheet->colours[1] = first;
    }
    return true;
}

/* The VDP takes a frame as its left half, top to bottom, and then its right half. */
static void add_frame(GByteArray *bytes, const image *strip, int frame, uint8_t colour) {
    int across = strip->width / SPRITE_SIZE;
    int left = frame % across * SPRITE_SIZE;
    int top = frame / across * SPRITE_SIZE;
    for (int half = left; half < left + SPRITE_SIZE; half += TILE_SIDE) {
        for (int y = top; y < top + SPRITE_SIZE; y++) {
            int bits = 0;
            for (int x = half; x < half + TILE_SIDE; x++) {
                bits = bits << 1 | (image_at(strip, x, y) == colour);
            }
            bytes_add(bytes, (uint8_t)bits);
        }
    }
}

bool sprite_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(image) strip = image_load(path, error);
    if (!strip) {
        return false;
    }
    if (strip->width % SPRITE_SIZE || strip->height % SPRITE_SIZE) {
        return file_refuse(error, path, "%dx%d pixels is not a whole number of %dx%d frames",
                           strip->width, strip->height, SPRITE_SIZE, SPRITE_SIZE);
    }
    sprite_sheet sheet = {0};
    if (!find_layers(strip, &sheet, path, error)) {
        return false;
    }
    int frames = (strip->width / SPRITE_SIZE) * (strip->height / SPRITE_SIZE);
    if (frames * sheet.layers > SPRITE_SLOTS) {
        return file_refuse(error, path,
                           "%d patterns (one for each frame and colour); the VDP holds %d",
                           frames * sheet.layers, SPRITE_SLOTS);
    }
    sheet.frames = (uint8_t)frames;

    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const uint8_t *)&sheet, sizeof sheet);
    for (int layer = 0; layer < sheet.layers; layer++) {
        for (int frame = 0; frame < frames; frame++) {
            add_frame(bytes, strip, frame, sheet.colours[layer]);
        }
    }
    *handle = pack_add(pack, bytes->data, bytes->len);
    return true;
}

asset_handle sprite_stand_in(asset_pack *pack) {
    enum {
        FRAMES = 4
    };
    const struct {
        sprite_sheet sheet;
        uint8_t patterns[FRAMES][SPRITE_SIZE * SPRITE_SIZE / 8];
    } blank = {.sheet = {.frames = FRAMES, .layers = 1, .colours = {COLOUR_WHITE}}};
    return pack_add(pack, &blank, sizeof blank);
}
