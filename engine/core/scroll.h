/* Scenery that scrolls down one pixel every third tick, on a chip with no scroll register.
 *
 * Each tick writes one third of the hidden name table, and the tiles that this third is about to
 * need; after three, the name tables swap. The asset compiler has planned every write.
 *
 * The scenery owns screen rows 1 to 23 of both name tables, and the tiles below STATUS_FIRST_TILE
 * in all three thirds. Counting a map's pixel lines from its bottom, line n is on screen at
 * y = 191 - n + scroll.line. */
#ifndef CORE_SCROLL_H
#define CORE_SCROLL_H

#include "engine/core/asset.h"
#include "engine/core/video.h"

#define SCROLL_TICKS_PER_LINE SCREEN_THIRDS

/* Where one third of the screen is in the plan. */
typedef struct {
    uint16_t address; /* of its next batch, in the data window */
    uint8_t bank;
    uint8_t vram_page; /* the high byte of the third's offset in the pattern and colour tables */
} scroll_cursor;

/* engine/msx/kernels/scroll_draw.s knows this layout. */
typedef struct {
    uint16_t line;      /* pixels scrolled so far, in the picture that this tick presents */
    uint16_t next_line; /* in the picture that is being drawn */
    uint16_t last_line;
    scroll_cursor cursors[SCREEN_THIRDS];
    uint16_t header_address;
    uint8_t header_bank;
    uint8_t moved; /* 1 if this tick's picture is one pixel further than the one before */
    uint8_t ended; /* 1 once the map's top is reached: the picture then stands still */
    uint8_t page;  /* the name table of this tick's picture */
    uint8_t third; /* the one that this tick writes, counted from the top */
    uint8_t due;   /* 1 from scroll_tick until scroll_present */
} scroll_state;

extern scroll_state scroll;

/* Draws the bottom of the map and shows its name table. Call it behind a blank screen. */
void scroll_load(asset_id scenery);

/* Call it once a tick. Not calling it pauses the scenery, and leaves scroll.moved as it was. */
void scroll_tick(void);

/* Call it first in the vertical blank: it writes VRAM faster than the picture allows.
 * It does nothing unless scroll_tick was called since the last time. */
void scroll_present(void);

#endif
