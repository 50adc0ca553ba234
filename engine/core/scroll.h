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

typedef struct {
    uint16_t line; /* pixels scrolled so far, in the picture that this tick presents */
    uint8_t moved; /* 1 if that picture is one pixel further than the one before */
    uint8_t ended; /* 1 once the map's top is reached: the picture then stands still */
    uint8_t page;  /* the name table of that picture */
    uint8_t third; /* the one that the next tick writes */
} scroll_state;

extern scroll_state scroll;

/* Draws the bottom of the map and shows its name table. Call it behind a blank screen. */
void scroll_load(asset_id scenery);

/* Call it once a tick; not calling it pauses the scenery. It maps banks and moves the VRAM
 * address. A caller that reads scroll.moved during a pause reads the last tick's value. */
void scroll_tick(void);

/* Call it in the vertical blank. */
void scroll_present(void);

#endif
