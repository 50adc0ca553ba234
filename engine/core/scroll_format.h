/* Compiled scenery: what the asset compiler writes and the scroll kernel reads.
 *
 * Strip k is the 256x8 pixels whose bottom edge is k lines above the map's. After n steps the
 * screen's bottom third shows strips n, n+8 ... n+56, and each third above is 64 strips further on.
 * A third's tiles are a cache, planned at build time; all three follow the one plan.
 *
 * Words are low byte first. A far pointer is a word, the address in the Z80's data window, and a
 * byte, the bank.
 *
 *   header   a word: the last value of scroll.line
 *            a far pointer to the first batch
 *            for k from 0 to 7, a far pointer to strip k's entry in its row table
 *   row table   a far pointer to the 32 names of every eighth strip, the highest strip first
 *   batch k  what a third must load before strip k enters it, none of it into a tile on show:
 *            a byte, 8 times the number of uploads; then for each upload two words: the top third's
 *            VRAM address with SCROLL_VRAM_WRITE set, and the address of 8 bytes in the same bank.
 *            Batch k+1 follows, or else SCROLL_LINK and a far pointer to it. */
#ifndef CORE_SCROLL_FORMAT_H
#define CORE_SCROLL_FORMAT_H

#include "engine/core/hardware.h"

enum {
    SCROLL_PHASES = 8,
    SCROLL_THIRD_LINES = 64,
    SCROLL_TOP_STRIP = SCROLL_THIRD_LINES - SCROLL_PHASES, /* a third's top row, from its bottom */

    SCROLL_FAR_BYTES = 3,
    SCROLL_HEADER_BATCHES = 2,
    SCROLL_HEADER_TABLES = SCROLL_HEADER_BATCHES + SCROLL_FAR_BYTES,

    SCROLL_UPLOAD_BYTES = 4,
    SCROLL_UPLOAD_LIMIT = 16, /* in one batch: as many as keep a tick within 10,000 cycles */
    SCROLL_VRAM_WRITE = 0x4000,
    SCROLL_LINK = 0xFF
};

#endif
