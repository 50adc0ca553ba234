#include "engine/tools/assets/tile.h"

#include "engine/text/file.h"
#include "engine/tools/assets/palette.h"

#include <string.h>

static void colour_range(const uint8_t *row, uint8_t *lowest, uint8_t *highest) {
    *lowest = *highest = row[0];
    for (int x = 1; x < TILE_SIDE; x++) {
        *lowest = MIN(*lowest, row[x]);
        *highest = MAX(*highest, row[x]);
    }
}

bool tile_check_rows(const image *picture, const char *path, GError **error) {
    for (int start = 0; start < picture->width * picture->height; start += TILE_SIDE) {
        const uint8_t *row = &picture->pixels[start];
        uint8_t lowest = 0;
        uint8_t highest = 0;
        colour_range(row, &lowest, &highest);
        for (int x = 0; x < TILE_SIDE; x++) {
            if (row[x] != lowest && row[x] != highest) {
                return file_refuse(
                    error, path, "three colours in one 8x1 row at %d,%d: %s, %s and %s",
                    start % picture->width, start / picture->width, palette_colour_name(lowest),
                    palette_colour_name(row[x]), palette_colour_name(highest));
            }
        }
    }
    return true;
}

tile tile_cut(const image *picture, int x, int y) {
    tile cut = {0};
    for (int line = 0; line < TILE_SIDE; line++) {
        const uint8_t *row = &picture->pixels[(y + line) * picture->width + x];
        uint8_t background = 0;
        uint8_t foreground = 0;
        colour_range(row, &background, &foreground);
        for (int i = 0; i < TILE_SIDE; i++) {
            cut.patterns[line] = (uint8_t)(cut.patterns[line] << 1 | (row[i] != background));
        }
        cut.colours[line] = (uint8_t)(foreground << 4 | background);
    }
    return cut;
}

typedef struct {
    tile key;
    guint number;
} numbered_tile;

static guint hash_tile(const void *key) {
    const uint8_t *bytes = key;
    guint hash = 0;
    for (size_t i = 0; i < sizeof(tile); i++) {
        hash = hash * 31 + bytes[i];
    }
    return hash;
}

static gboolean same_tile(const void *a, const void *b) {
    return memcmp(a, b, sizeof(tile)) == 0;
}

tile_set *tile_set_new(void) {
    tile_set *set = g_new(tile_set, 1);
    set->tiles = g_array_new(FALSE, FALSE, sizeof(tile));
    set->numbers = g_hash_table_new_full(hash_tile, same_tile, g_free, NULL);
    return set;
}

void tile_set_free(tile_set *set) {
    g_array_unref(set->tiles);
    g_hash_table_unref(set->numbers);
    g_free(set);
}

guint tile_set_add(tile_set *set, const tile *wanted) {
    numbered_tile *entry = g_hash_table_lookup(set->numbers, wanted);
    if (!entry) {
        entry = g_new(numbered_tile, 1);
        *entry = (numbered_tile){*wanted, set->tiles->len};
        g_hash_table_add(set->numbers, entry);
        g_array_append_vals(set->tiles, wanted, 1);
    }
    return entry->number;
}
