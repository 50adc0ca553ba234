/* The field: hundreds of bullets drawn as tiles, with no limit to a line.
 *
 * A cell's tile number has a bit for each 4x4 quarter that holds a bullet. The name table is built
 * in RAM over two ticks and then sent in one vertical blank, so a picture is shown for two ticks
 * and never tears. Hits are read from the picture on show: only what is drawn can kill.
 *
 * Sprites cover tiles, so a player's sprite would hide the bullets that matter most. The lens is a
 * sprite in front of it that repeats the four cells beneath.
 *
 * volley.h fires and steers the bullets; laser.h, sky.h and cover.h add the rest of the picture.
 * The functions that do much work return the Z80 cycles that it takes, from cycles.h. */
#ifndef CORE_FIELD_H
#define CORE_FIELD_H

#include "engine/aim/aim.h"
#include "engine/core/asset.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"

enum {
    FIELD_LOOKS = 2,
    FIELD_LOOK_LIMIT = 160, /* bullets of each look */
    FIELD_PICTURE_TICKS = 2,
    FIELD_CELL_PIXELS = 8,
    FIELD_QUARTER = FIELD_CELL_PIXELS / 2,

    /* One quarter a picture. A faster bullet would be drawn too far from its place, and would skip
     * quarters, the target's among them. */
    FIELD_SPEED_LIMIT = FIELD_QUARTER * AIM_PIXEL / FIELD_PICTURE_TICKS,

    FIELD_SIDE_BAND = 4,   /* a bullet this near the left or right edge has left */
    FIELD_SWEEP_LIMIT = 6, /* slots of each look that one picture frees */

    /* The most that a frame takes beyond field.load: a crowd of bullets leaves, the target is
     * grazed, and the lens changes. With this much to spare, no picture is late. */
    FIELD_SURPRISE_CYCLES = 14000,

    FIELD_CELLS = SCREEN_ROWS * SCREEN_COLUMNS,
    LENS_CELLS = 4,
    PELLET_ROWS = 4
};

enum {
    QUARTER_TOP_LEFT = 1,
    QUARTER_TOP_RIGHT = 2,
    QUARTER_BOTTOM_LEFT = 4,
    QUARTER_BOTTOM_RIGHT = 8,
    FIELD_QUARTERS = 15
};

/* Tile numbers. The first three sets have a tile for each mix of quarters; tile 0 is flat sky. */
enum {
    FIELD_SECOND_LOOK_TILES = 16,
    FIELD_GRID_TILE = FIELD_SECOND_LOOK_TILES, /* with no quarters, it is a corner of the grid */
    FIELD_BEAM_TILES = 32,
    FIELD_WARNING_TILES = 48, /* this one and all above are harmless */
    FIELD_SKY_TILES = 56,
    FIELD_TILES_END = STATUS_FIRST_TILE, /* the cover's tiles end here */
    FIELD_TILE_SETS = FIELD_LOOKS + 1
};

/* What the target is on. */
enum {
    FIELD_NOTHING,
    FIELD_GRAZE,
    FIELD_BULLET, /* or a beam */
    FIELD_COVER
};

enum {
    FIELD_CLOSED,
    FIELD_OPENS, /* until its first picture is shown, every other tile may still be on screen */
    FIELD_LOADS,
    FIELD_READY,
    FIELD_CLOSES,
    FIELD_LAST_PICTURE
};

/* The bullets of one look, in slots 0 to count - 1. One that has left is parked: it stands still at
 * x = 0 until its slot is freed. */
typedef struct {
    uint8_t count;
    uint8_t stepped; /* slots that are in the picture being built */
    uint8_t parked;  /* among those */
    uint8_t unswept; /* parked bullets that the last picture had no time to free */
    uint8_t parked_slots[FIELD_SWEEP_LIMIT]; /* the first few, in rising order */
    uint8_t tags[FIELD_LOOK_LIMIT];          /* the volley that each belongs to */
    aim_direction directions[FIELD_LOOK_LIMIT];
    uint8_t speeds[FIELD_LOOK_LIMIT];   /* with VOLLEY_SQUARE */
    aim_mover movers[FIELD_LOOK_LIMIT]; /* their velocities are for a whole picture */
} field_pool;

typedef struct {
    uint16_t load;          /* the cycles of a tick and a present, surprises apart */
    uint16_t room;          /* the game sets it: what new bullets and lasers may add to the load */
    uint16_t least_load;    /* with no bullets */
    uint16_t shared_load;   /* half of all that a picture takes, bullets included */
    uint16_t send_cycles;   /* of the last picture */
    uint16_t finish_cycles; /* of the last picture: all but the bullets and the lasers */
    uint16_t lens_patterns; /* in VRAM; 0 until the game keeps a slot for the lens */
    uint8_t shown;          /* from field_open until the field has closed */
    uint8_t step;           /* FIELD_CLOSED... */
    uint8_t grid;           /* FIELD_GRID_TILE or 0; the game sets it */
    uint8_t target_x;       /* the game sets these before each tick: */
    uint8_t target_y;       /* x from 4 to 251, y from 12 to 187 */
    uint8_t touch;          /* FIELD_NOTHING... */
    uint8_t pictures;       /* finished so far */
    uint8_t half_built;     /* the next tick finishes a picture */
    uint8_t spoiled;        /* the half-built picture has bullets that were cleared since */
    uint8_t due;            /* a finished picture waits for the blank */
    uint8_t next_tile;      /* to load */
    uint8_t tiles_end;      /* loading stops here */
    uint8_t lens[LENS_CELLS]; /* deadly tiles or 0: down the left side, then the right */
    uint8_t lens_shown;       /* those four, or'ed */
    uint8_t lens_stale;       /* VRAM holds another lens */
    uint8_t lens_pattern;     /* as sprites_add takes it */
    uint8_t last_lens[LENS_CELLS];
    uint8_t refusals; /* orders dropped and lasers refused so far; it wraps */
    uint8_t is_late;  /* the last tick had too few cycles for its half of the picture */
    uint8_t last_x;   /* the target, a tick ago */
    uint8_t last_y;
    uint8_t colours[FIELD_TILE_SETS];
    uint8_t pellets[FIELD_TILE_SETS][PELLET_ROWS]; /* each row twice, side by side */
} field_state;

extern field_state field;
extern field_pool field_pools[FIELD_LOOKS];
extern uint8_t field_cells[FIELD_CELLS];

#define field_pool_count(look) ((uint8_t)(field_pools[look].count - field_pools[look].unswept))
#define field_count() ((uint16_t)(field_pool_count(0) + field_pool_count(1)))
#define field_is_ready() (field.step == FIELD_READY)

/* Takes over screen rows 1 to 23 and name table 0. They turn to the sky's flat colour after two
 * ticks, and field_work then loads the tiles. */
void field_open(asset_handle sky_asset);

/* Within three ticks field.shown is false, and name table 0 shows nothing but tile 0. */
void field_close(void);

/* A pellet is 4x4 pixels: a hexadecimal digit for each row, from the top. field_work loads it. */
void field_dress(uint8_t look, uint16_t pellet, uint8_t colour);

/* Ends every bullet, order and laser. */
void field_clear(void);

/* Before a tick that begins a picture: shifts bullets to it, so that the frame which finishes the
 * picture has this many more cycles to spare than it has. Work that comes in lumps then fits. */
#define field_lighten_next_frame(cycles) (field.finish_cycles += (cycles))
#define field_lighten_this_frame(cycles) (field.send_cycles += (cycles)) /* the other way */

/* The same, as far as it can go: the coming tick takes nearly all of `spare`. It needs cycles.h. */
#define field_fill_this_frame(spare)                                                               \
    (field.finish_cycles =                                                                         \
         (uint16_t)(2 * ((spare) - field.load) + field.send_cycles + CYCLES_TO_FILL))

/* Builds half a picture, and sets field.touch and the lens. It never takes more than `spare`, which
 * is at least FIELD_LEAST_TICK. If that is too little, the picture takes a tick more. */
#define FIELD_LEAST_TICK 5000
uint16_t field_tick(uint16_t spare);

/* Loads tiles and carries out orders, for at most `spare` cycles. Call it once a tick, if there are
 * at least FIELD_LEAST_WORK. Now and then it needs 10,000 to make progress. */
#define FIELD_LEAST_WORK 3000
uint16_t field_work(uint16_t spare);
bool field_has_work(void);

/* After field_open: the slot of the sprite patterns that the lens may use. */
void field_keep_lens_slot(uint8_t slot);

/* If field.lens_shown: adds the lens to the sprite list. */
void field_draw_lens(void);

/* Call it first in the vertical blank, of which it may take nearly all. It has nothing to do
 * unless field_has_present(). */
uint16_t field_present(void);
#define field_has_present() (field.due || (field.lens_stale && field.lens_shown))

#endif
