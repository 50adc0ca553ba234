#include "engine/tools/assets/sprite.h"

#include "engine/core/sprites.h"
#include "engine/text/file.h"
#include "engine/tools/assets/palette.h"
#include "engine/tools/assets/png.h"
#include "engine/tools/assets/tile.h"

#include <string.h>

enum {
    LAYER_LIMIT = 2
};

/* An editor's "export at 200%" gives a strip whose every pixel is a square of several. */
static bool is_enlarged(const image *strip) {
    int scale = strip->height / SPRITE_SIZE;
    if (scale < 2 || strip->width % (scale * SPRITE_SIZE)) {
        return false;
    }
    bool has_detail = false;
    for (int y = 0; y < strip->height; y++) {
        for (int x = 0; x < strip->width; x++) {
            uint8_t colour = image_at(strip, x, y);
            if (colour != image_at(strip, x - x % scale, y - y % scale)) {
                return false;
            }
            has_detail |= colour != image_at(strip, x - x % SPRITE_SIZE, y - y % SPRITE_SIZE);
        }
    }
    return has_detail;
}

static bool check_intent(const image *strip, const char *path, GError **error) {
    if (is_enlarged(strip)) {
        int scale = strip->height / SPRITE_SIZE;
        return file_refuse(error, path,
                           "%dx%d pixels, each drawn %d times its size; export it at %dx%d (or, if "
                           "these are frames of %d pixels, put them in one row)",
                           strip->width, strip->height, scale, strip->width / scale, SPRITE_SIZE,
                           SPRITE_SIZE);
    }
    size_t area = (size_t)strip->width * (size_t)strip->height;
    bool is_plain = memcmp(strip->pixels, strip->pixels + 1, area - 1) == 0;
    return is_plain || memchr(strip->pixels, COLOUR_CLEAR, area) ||
           file_refuse(error, path,
                       "no pixel is transparent, so it would fly as a %s square; make the "
                       "background transparent, or magenta (#FF00FF)",
                       palette_colour_name(strip->pixels[0]));
}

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
    if (!check_intent(strip, path, error) || !find_layers(strip, &sheet, path, error)) {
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

asset_handle sprite_stand_in(asset_pack *pack, const char *path) {
    g_autoptr(GBytes) png = file_read(path, IMAGE_FILE_LIMIT, NULL);
    size_t width = 0;
    size_t height = 0;
    size_t frames = png && png_size(png, &width, &height) && height ? width / height : 1;
    const sprite_sheet blank = {.frames = (uint8_t)CLAMP(frames, 1, SPRITE_SLOTS), .layers = 1};
    return pack_add(pack, &blank, sizeof blank);
}
