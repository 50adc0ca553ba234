/* Scenery that scrolls down, on a chip with no scroll register.
 *
 * Each tick writes one third of the hidden name table, and some tiles that it is about to need;
 * after three, the name tables swap. A faster scroll moves further from one picture to the next,
 * and a slower one rests in between. The asset compiler has planned the speeds and every write.
 *
 * The scenery owns screen rows 1 to 23 of both name tables, and the tiles below STATUS_FIRST_TILE
 * in all three thirds. Counting a map's pixel lines from its bottom, line n is on screen at
 * y = 191 - n + scroll.line. */
#ifndef CORE_SCROLL_H
#define CORE_SCROLL_H

#include "engine/core/asset.h"
#include "engine/core/scroll_format.h"

typedef struct {
    uint16_t line;          /* pixels scrolled so far, in the picture that this tick presents */
    uint16_t next_line;     /* in the picture that is being drawn */
    uint16_t wait_ticks;    /* before the next picture is begun */
    uint16_t batch_address; /* of the next batch, in the data window */
    uint8_t batch_bank;
    uint8_t header_bank;
    uint16_t header_address;
    uint16_t next_leg; /* its distance from the start of the header's bank */
    scroll_leg leg;
    uint8_t moved;   /* the pixels by which this tick's picture is further than the one before */
    uint8_t stopped; /* at a stop of the route, or at the map's top */
    uint8_t reloads; /* pictures that stand still after a stop, while the tiles come back */
    uint8_t table;   /* the name table that is being drawn, or else on show */
    uint8_t third;   /* the one that this tick writes, counted from the top */
    uint8_t due;     /* from scroll_tick until scroll_present */
} scroll_state;

extern scroll_state scroll;

/* Draws the map as it is after `line` lines, a multiple of 8 and at most its top, and shows its
 * name table. Call it behind a blank screen; it takes under half a second. Returns the tick on
 * which the route reaches that line. */
uint16_t scroll_load(asset_handle scenery, uint16_t line);

/* Call it once a tick. Not calling it pauses the scenery, and leaves scroll.moved as it was. */
void scroll_tick(void);

/* Call it first in the vertical blank: it writes VRAM faster than the picture allows.
 * It does nothing unless scroll_tick was called since the last time. Returns how many uploads
 * it made, which is all that its time varies by. */
uint8_t scroll_present(void);

/* At a stop the screen is one flat colour, and the game may use the scenery's tiles and name tables
 * for something else. Before it calls this, name table 0 must be on show with only tile 0, in that
 * colour. The scenery moves again once scroll.reloads has come down to 0. */
void scroll_resume(void);

/* For scroll_load.c: takes up the leg at scroll.next_leg. */
void scroll_begin_leg(void);

#endif
