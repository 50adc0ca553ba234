/* Compiled scenery: what the asset compiler writes and the scroll engine reads.
 *
 * Strip k is the 256x8 pixels whose bottom edge is k lines above the map's. When n lines have been
 * scrolled, the screen's rows show strips n, n+8 ... n+184. The tiles are a cache, planned at build
 * time for one route: the speed of each part of the map.
 *
 * Words are low byte first. A far pointer is a word, the address in the Z80's data window, and a
 * byte, the bank.
 *
 *   header     for k from 0 to 7, a far pointer to strip k's entry in its row table; then the legs
 *   row table  a far pointer to the 32 names of every eighth strip, the highest strip first
 *   batch      what one tick loads for the next picture, none of it into a tile on show: a byte,
 *              8 times the number of uploads; then for each upload two words: the VRAM address with
 *              HW_VDP_FOR_WRITING in its high byte, and the address of 8 bytes in the same bank.
 *              The next tick's batch follows, or else SCROLL_LINK and a far pointer to it. */
#ifndef CORE_SCROLL_FORMAT_H
#define CORE_SCROLL_FORMAT_H

#include "engine/core/video.h"

enum {
    SCROLL_ROW_LINES = 8,
    SCROLL_THIRD_LINES = 64,
    SCROLL_TOP_STRIP = SCROLL_THIRD_LINES - SCROLL_ROW_LINES, /* a third's, from its lowest */
    SCROLL_PICTURE_TICKS = SCREEN_THIRDS,

    SCROLL_FAR_BYTES = 3,
    SCROLL_HEADER_LEGS = SCROLL_ROW_LINES * SCROLL_FAR_BYTES,

    SCROLL_UPLOAD_BYTES = 4,
    SCROLL_UPLOAD_LIMIT = 16, /* in one batch: as many as keep a tick within 10,000 cycles */
    SCROLL_LINK = 0xFF
};

/* A part of the map that passes at one speed. The last leg is the map's top: it stops for good. */
typedef struct {
    uint16_t first_line;
    uint16_t first_tick; /* on which that line is reached; a stop counts for none */
    uint16_t end_line;
    uint16_t halt_ticks; /* before it moves */
    uint8_t stride;      /* lines from one picture to the next */
    uint8_t rest_ticks;  /* before each picture */
    uint8_t stops;       /* at its first line, until scroll_resume */

    /* Batches that load every tile needed at its first line, those on show first, and then link to
     * the leg's own. Only some legs have them: the first, those that stop, and enough others to
     * keep scroll_load quick. */
    uint8_t reload_pictures; /* their length, or 0 */
    uint16_t reload_address;
    uint8_t reload_bank;
    uint8_t is_last;
} scroll_leg;

#endif
