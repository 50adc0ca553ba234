#include "engine/tools/assets/scenery/strips.h"

#include <string.h>

/* Gives a block of two colours in all the same colour byte in every row. Its other phases then
 * share those bytes, and replacing one by another needs only the patterns. */
static tile with_even_colours(tile block) {
    unsigned used = 0;
    for (int line = 0; line < TILE_BYTES; line++) {
        used |= 1U << (block.colours[line] >> 4) | 1U << (block.colours[line] & COLOUR_WHITE);
    }
    int background = g_bit_nth_lsf(used, -1);
    int foreground = g_bit_nth_msf(used, -1);
    if (foreground == background || used != (1U << foreground | 1U << background)) {
        return block;
    }
    for (int line = 0; line < TILE_BYTES; line++) {
        if ((block.colours[line] & COLOUR_WHITE) == foreground) {
            block.patterns[line] = UINT8_MAX;
        }
    }
    memset(block.colours, foreground << 4 | background, TILE_BYTES);
    return block;
}

static void find_next_uses(strip_list *strips) {
    int *next_use = g_new(int, strips->blocks->tiles->len);
    for (guint block = 0; block < strips->blocks->tiles->len; block++) {
        next_use[block] = NEVER;
    }
    for (int strip = strips->count - 1; strip >= 0; strip--) {
        strip_row *row = &strips->rows[strip];
        for (int column = 0; column < SCREEN_COLUMNS; column++) {
            row->next_use[column] = next_use[row->blocks[column]];
        }
        for (int column = 0; column < SCREEN_COLUMNS; column++) {
            next_use[row->blocks[column]] = strip;
        }
    }
    g_free(next_use);
}

strip_list *strips_cut(const image *picture) {
    strip_list *strips = g_new(strip_list, 1);
    strips->count = picture->height - TILE_SIDE + 1;
    strips->rows = g_new0(strip_row, (size_t)strips->count);
    strips->blocks = tile_set_new();
    for (int strip = 0; strip < strips->count; strip++) {
        for (int column = 0; column < SCREEN_COLUMNS; column++) {
            tile block =
                with_even_colours(tile_cut(picture, column * TILE_SIDE, strips->count - 1 - strip));
            strips->rows[strip].blocks[column] = (block_number)tile_set_add(strips->blocks, &block);
        }
    }
    find_next_uses(strips);
    return strips;
}

void strips_free(strip_list *strips) {
    tile_set_free(strips->blocks);
    g_free(strips->rows);
    g_free(strips);
}

int strips_count_blocks(const strip_list *strips, int first, int last) {
    bool *seen = g_new0(bool, strips->blocks->tiles->len);
    int count = 0;
    for (int strip = first; strip <= last; strip++) {
        for (int column = 0; column < SCREEN_COLUMNS; column++) {
            block_number block = strips->rows[strip].blocks[column];
            count += !seen[block];
            seen[block] = true;
        }
    }
    g_free(seen);
    return count;
}
