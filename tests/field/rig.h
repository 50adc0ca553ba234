/* The field by itself, with no game round it: assets of its own, and seeded things to do. */
#ifndef TESTS_FIELD_RIG_H
#define TESTS_FIELD_RIG_H

#include "tests/unit.h"

#include "engine/core/field/cover.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"
#include "engine/core/field/volley.h"
#include "engine/tools/assets/pack.h"

enum {
    RIG_FLAT,
    RIG_STARS,
    RIG_WAVES,
    RIG_GRID,
    RIG_SKIES
};

/* Each has two frames. */
enum {
    RIG_SLAB,     /* 20x8 cells, with ragged ends */
    RIG_FORTRESS, /* walls down both sides of the screen, thicker in the second frame */
    RIG_LATTICE,  /* every other cell of 24x8 */
    RIG_COVERS
};

enum {
    RIG_LENS_SLOT = 32,
    RIG_FRAMES = 2,
    RIG_COVER_TILES = 40
};

extern asset_handle rig_skies[RIG_SKIES];
extern asset_handle rig_covers[RIG_COVERS];

/* Compiles them and gives them to the machine. Returns their banks. */
GBytes *rig_load(void);

/* A cell of a cover's picture: 0 if it is clear, and otherwise its tile, counted from 1. */
uint8_t rig_cover_cell(int shape, int frame, int column, int row);

/* A compiled picture of these cells, whose tiles are solid. `name` must not be in the pack yet. */
asset_id rig_add_picture(asset_pack *pack, const char *name, int columns, int rows, int tiles,
                         const uint8_t *cells);

/* Opens a fresh field with both looks, and all the room that it could want. */
void rig_open(int sky_number);

/* Queues an order of this kind with seeded details, unless the queue is full. */
void rig_order(GRand *chance, uint8_t kind);
void rig_laser(GRand *chance);

#endif
