#include "engine/tools/assets/picture.h"

#include "engine/core/hardware.h"
#include "engine/core/picture.h"
#include "engine/text/file.h"
#include "engine/tools/assets/tile.h"

enum {
    HEIGHT_LIMIT = UINT8_MAX * TILE_SIDE /* the header counts rows in a byte */
};

static bool check_size(const image *picture, const char *path, GError **error) {
    if (picture->width % TILE_SIDE || picture->height % TILE_SIDE) {
        return file_refuse(error, path, "%dx%d pixels is not a whole number of 8x8 tiles",
                           picture->width, picture->height);
    }
    if (picture->width > SCREEN_WIDTH || picture->height > HEIGHT_LIMIT) {
        return file_refuse(error, path, "%dx%d pixels is larger than the limit of %dx%d",
                           picture->width, picture->height, SCREEN_WIDTH, HEIGHT_LIMIT);
    }
    return true;
}

static bool add_cells(GByteArray *cells, tile_set *set, const image *picture, const char *path,
                      GError **error) {
    const tile transparent = {0};
    tile_set_add(set, &transparent);
    for (int y = 0; y < picture->height; y += TILE_SIDE) {
        for (int x = 0; x < picture->width; x += TILE_SIDE) {
            tile cut = tile_cut(picture, x, y);
            guint number = tile_set_add(set, &cut);
            if (number > PICTURE_TILE_LIMIT) {
                return file_refuse(error, path,
                                   "more than %d different tiles, from the one at %d,%d",
                                   PICTURE_TILE_LIMIT, x, y);
            }
            bytes_add(cells, (uint8_t)number);
        }
    }
    return true;
}

bool picture_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(image) picture = image_load(path, error);
    g_autoptr(tile_set) set = tile_set_new();
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    if (!picture || !check_size(picture, path, error) || !tile_check_rows(picture, path, error) ||
        !add_cells(bytes, set, picture, path, error)) {
        return false;
    }
    picture_header header = {.columns = (uint8_t)(picture->width / TILE_SIDE),
                             .rows = (uint8_t)(picture->height / TILE_SIDE),
                             .tiles = (uint8_t)(set->tiles->len - 1)};
    g_byte_array_prepend(bytes, (const uint8_t *)&header, sizeof header);
    for (guint i = 1; i < set->tiles->len; i++) {
        g_byte_array_append(bytes, g_array_index(set->tiles, tile, i).patterns, TILE_BYTES);
    }
    for (guint i = 1; i < set->tiles->len; i++) {
        g_byte_array_append(bytes, g_array_index(set->tiles, tile, i).colours, TILE_BYTES);
    }
    if (bytes->len > HW_BANK_SIZE) {
        return file_refuse(error, path, "its size and its %d different tiles need %u bytes; %d fit",
                           header.tiles, bytes->len, HW_BANK_SIZE);
    }
    *handle = pack_add(pack, bytes->data, bytes->len);
    return true;
}

asset_handle picture_stand_in(asset_pack *pack, const char *path) {
    (void)path;
    enum {
        ROWS = 4
    };
    const struct {
        picture_header header;
        uint8_t cells[ROWS];
        tile blank;
    } column = {.header = {.columns = 1, .rows = ROWS, .tiles = 1}, .cells = {1, 1, 1, 1}};
    return pack_add(pack, &column, sizeof column);
}
