/* 8x8 tiles as the VDP stores them, and sets of distinct ones. */
#ifndef ASSETS_TILE_H
#define ASSETS_TILE_H

#include "engine/core/video.h"
#include "engine/tools/assets/image.h"

enum {
    TILE_SIDE = 8
};

/* In each row the higher colour number is the foreground, so equal pixels give equal bytes and
 * transparency is always the background. A row of one colour has no bit set. */
typedef struct {
    uint8_t patterns[TILE_BYTES];
    uint8_t colours[TILE_BYTES];
} tile;

/* Refuses a picture with three colours in one 8x1 row. Its width is a multiple of 8. */
bool tile_check_rows(const image *picture, const char *path, GError **error);

/* The tile whose top left is at x,y in a checked picture. x is a multiple of 8; y need not be. */
tile tile_cut(const image *picture, int x, int y);

typedef struct {
    GArray *tiles; /* of tile, in order of first appearance */
    GHashTable *numbers;
} tile_set;

tile_set *tile_set_new(void);
void tile_set_free(tile_set *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(tile_set, tile_set_free)

/* The tile's place in tiles, to which it is added if it is new. */
guint tile_set_add(tile_set *set, const tile *wanted);

#endif
