/* The field: bullets drawn as tiles over a flat sky, with no limit to a line.
 *
 * A cell's tile number has a bit for each 4x4 quarter that holds a bullet. Every tick the
 * name table is built again in RAM, and sent in the vertical blank, so nothing tears.
 *
 * Sprites cover tiles, so the ship would hide the bullets that matter most. The lens is a sprite in
 * front of it that repeats the four cells beneath. */
#ifndef PLAY_FIELD_H
#define PLAY_FIELD_H

#include "engine/core/video.h"
#include "game/play/actors.h"

enum {
    FIELD_LIMIT = 128,
    FIELD_RESERVE = 12,

    QUARTER_TOP_LEFT = 1,
    QUARTER_TOP_RIGHT = 2,
    QUARTER_BOTTOM_LEFT = 4,
    QUARTER_BOTTOM_RIGHT = 8,
    FIELD_QUARTERS = 15,
    FIELD_GRID_TILE = 16, /* the corner of a radar's cell; bullets add their bits to it */
    FIELD_TILES = 32,     /* the boss has those above */

    FIELD_SPARE_ROWS = 8, /* above the screen, for a boss on its way in */
    LENS_CELLS = 4
};

/* A run of cells in a row that VRAM already holds, and that are neither drawn nor sent again. */
typedef struct {
    uint8_t start; /* from field.holes_column */
    uint8_t length;
} field_hole;

/* game/msx/kernels/field_step.s knows this layout. */
typedef struct {
    uint8_t count;
    uint8_t grid;             /* FIELD_GRID_TILE or 0 */
    uint8_t lens[LENS_CELLS]; /* down the left side, then the right */
    uint8_t lens_shown;
    uint8_t shown;
    uint8_t sky;
    uint8_t method;     /* whose look the tiles have, or are being given */
    uint8_t tiles_left; /* to load */
    uint8_t drawn;      /* the cells are this tick's, and not yet sent */
    uint8_t reserves;
    uint8_t holes_row;
    uint8_t holes_column;
    uint8_t hole_count; /* one to a row, and none in the last; 0 sends every cell */
    field_hole holes[FIELD_SPARE_ROWS];
    uint8_t patterns[FIELD_QUARTERS + 1][TILE_BYTES];
    aim_mover bullets[FIELD_LIMIT + 1]; /* the one after the last is all zeros */
    aim_mover reserve[FIELD_RESERVE];   /* aimed ahead, to take the place of any that leave */
} field_state;

extern field_state field;

/* Loads the empty tile, and shows the field in place of the scenery from this tick on. */
void field_open(uint8_t sky);

/* The bullets take on a method's look, a tile at a time, as field_load_tile is called. */
void field_dress(uint8_t method);
void field_load_tile(void);

void field_clear(void);

/* Moves and draws the bullets, and pays for those that leave. */
void field_tick(void);

/* Adds the lens to the sprite list. */
void field_draw_lens(void);

/* Sends the cells and the lens. It takes nearly all of the vertical blank. */
void field_present(void);

#endif
