/* The sprite list of one frame: 16x16 sprites, placed by their centres.
 *
 * Each tick calls sprites_begin, adds sprites front to back, and calls sprites_end. They go
 * straight to the hidden sprite table, which sprites_present shows in the vertical blank. Nothing
 * else may touch VRAM between sprites_begin and sprites_end. */
#ifndef CORE_SPRITES_H
#define CORE_SPRITES_H

#include "engine/core/asset.h"

enum {
    SPRITE_LIMIT = 32,
    SPRITES_TO_A_LINE = 4,
    SPRITE_SIZE = 16,
    SPRITE_SLOTS = 64,
    SPRITE_PATTERN_BYTES = 32,
    SPRITE_PATTERN_STEP = 4, /* the VDP numbers patterns in 8x8 quarters */
    SPRITE_CENTRE = SPRITE_SIZE / 2,
    SPRITE_END_OF_LIST = 208,
    SPRITE_HIDDEN_Y = 224,     /* a centre that is off the screen, and does not end the list */
    SPRITE_EARLY_CLOCK = 0x80, /* in the colour: the only way to cross the left edge */
    SPRITE_EARLY_PIXELS = 32
};

/* A compiled sprite sheet. Its patterns follow: each frame of layer 0, then each of layer 1. */
typedef struct {
    uint8_t frames;
    uint8_t layers;     /* 1 or 2: one hardware sprite for each colour */
    uint8_t colours[2]; /* layer 0 is the colour that covers more pixels */
} sprite_sheet;

/* As the VDP holds it: a sprite appears one line below its y. */
typedef struct {
    uint8_t y;
    uint8_t x;
    uint8_t pattern;
    uint8_t colour;
} sprite_entry;

/* The kernels in engine/msx know this layout. */
typedef struct {
    uint8_t table; /* the sprite table last written */
    uint8_t room;  /* sprites that still fit in it */
    uint8_t kept;  /* sprites at the front of both tables that no list replaces */
} sprites_state;

extern sprites_state sprites;

/* Copies a sheet's patterns to VRAM from slot onwards, and returns the first slot after them. */
uint8_t sprites_load(asset_id sheet, uint8_t slot);

/* Hides sprites on the top row, for the rest of the scene and at the cost of four: clear ones fill
 * its lines. For a scene's enter. */
void sprites_hide_top_row(void);

void sprites_begin(void);

/* y from 248 up enters from the top. pattern is slot * SPRITE_PATTERN_STEP. A full list drops it.
 */
void sprites_add(uint8_t x, uint8_t y, uint8_t pattern, uint8_t colour);

/* The next sprite takes this entry of the table that was last begun, even after sprites_end. */
void sprites_go_to(uint8_t entry);

void sprites_end(void);
void sprites_present(void);

#endif
