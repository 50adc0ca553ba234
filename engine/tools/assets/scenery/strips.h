/* A map's picture as strips: at every pixel line, the 32 blocks of 8x8 that stand on it. */
#ifndef ASSETS_STRIPS_H
#define ASSETS_STRIPS_H

#include "engine/tools/assets/tile.h"

/* Equal blocks have one number. */
typedef int block_number;

enum {
    NO_BLOCK = -1,
    NEVER = G_MAXINT / 2
};

typedef struct {
    block_number blocks[SCREEN_COLUMNS];
    int next_use[SCREEN_COLUMNS]; /* the next strip that has the same block, or NEVER */
} strip_row;

typedef struct {
    int count;
    strip_row *rows; /* from the bottom of the map */
    tile_set *blocks;
} strip_list;

strip_list *strips_cut(const image *picture);
void strips_free(strip_list *strips);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(strip_list, strips_free)

static inline const tile *strips_block(const strip_list *strips, block_number block) {
    return &g_array_index(strips->blocks->tiles, tile, block);
}

/* How many different blocks the strips from first to last have. */
int strips_count_blocks(const strip_list *strips, int first, int last);

#endif
