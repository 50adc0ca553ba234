/* The cover: a large picture of tiles over the field, such as a boss. It hides the bullets.
 *
 * Its long runs of cells are holes in the field: VRAM keeps them, and they are written only when
 * the picture changes, so a larger cover can cost less. The rest is drawn on every picture. It
 * appears and vanishes by having its tiles' colours written one at a time. */
#ifndef CORE_FIELD_COVER_H
#define CORE_FIELD_COVER_H

#include "engine/core/field/field.h"

enum {
    COVER_NONE,
    COVER_LOADS,
    COVER_HIDDEN,
    COVER_APPEARS,
    COVER_SOLID, /* only now does it harm the target */
    COVER_VANISHES
};

enum {
    COVER_MASK_ROW_BYTES = SCREEN_COLUMNS / 8,
    COVER_SKIP_LIMIT = 127
};

/* One frame. Its places count from the start of the asset.
 * A list of runs is their number, and then for each the cells to pass over first (at most
 * COVER_SKIP_LIMIT), its length, which may be 0, and its tiles. */
typedef struct {
    uint16_t holes;       /* runs */
    uint16_t rest;        /* runs */
    uint16_t mask;        /* a bit for each cell that it covers, row by row, the lowest bit first */
    uint16_t draw_cycles; /* of the rest */
    uint16_t write_cycles; /* of the holes, when they change */
    int16_t send_cycles;   /* what the holes add to sending the field */
} cover_shape;

/* A compiled cover. A cover_shape for each frame follows. */
typedef struct {
    uint16_t tiles; /* the place of each tile's patterns, then its colours */
    uint16_t most_draw_cycles;
    uint16_t most_send_cycles;
    uint8_t first_tile; /* the last is just below FIELD_TILES_END */
    uint8_t columns;
    uint8_t rows;
    uint8_t frames;
} cover_header;

typedef struct {
    asset_handle asset;
    uint16_t tiles; /* these seven are the header's; a promise lowers the cycles */
    uint16_t most_draw_cycles;
    uint16_t most_send_cycles;
    uint8_t first_tile;
    uint8_t columns;
    uint8_t rows;
    uint8_t frames;

    /* The game sets these three, at any time. The whole cover must be on rows 1 to 23. */
    uint8_t column;
    uint8_t row;
    uint8_t frame;

    uint8_t step;   /* COVER_... */
    uint8_t wanted; /* it is to appear, or to stay */
    uint8_t tile;   /* the last to be loaded or to dissolve, counted from first_tile */
    uint8_t tiles_left;
    uint8_t tile_count;
    uint8_t tile_step;

    /* As it is in the last finished picture. */
    uint8_t shown_column;
    uint8_t shown_row;
    uint8_t shown_frame;
    uint8_t shown_rows; /* 0 if it is not there */
    uint8_t stale;      /* VRAM does not hold its holes */
    uint16_t corner;    /* its first cell */
    cover_shape shape;  /* with its places counted from the start of the bank */
} cover_state;

extern cover_state cover;

/* For an open field with no cover in sight. It starts hidden, at the top and in the middle. */
void cover_load(asset_handle asset);

/* Each takes about a second, once the loading or the other of the two has ended. */
#define cover_appear() (cover.wanted = true)
#define cover_vanish() (cover.wanted = false)

/* The picture on show has the frame that the game has set. */
#define cover_is_up_to_date() (cover.shown_rows && cover.shown_frame == cover.frame && !cover.stale)

/* The field keeps time for the dearest frame, and for writing it afresh in any picture. A promise
 * to show only these two frames gives some of that to the bullets: most, if they are the same and
 * the cover stays where it is. Make it while the cover is up to date, and take it back before any
 * other change. */
void cover_promise(uint8_t first_frame, uint8_t second_frame, bool moves);
void cover_take_back_promise(void);

/* ---- For the field's own files ---- */

/* Makes the frame and the place that the game has set the shown ones. */
void cover_take_shape(void);

#define cover_has_work() (cover.step && cover.step != (cover.wanted ? COVER_SOLID : COVER_HIDDEN))

/* Returns the cycles that it leaves. */
uint16_t cover_work(uint16_t spare);

#endif
