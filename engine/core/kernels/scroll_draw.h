/* The scenery's writes to VRAM. Both need the vertical blank or a blank screen, and map banks. */
#ifndef CORE_KERNELS_SCROLL_DRAW_H
#define CORE_KERNELS_SCROLL_DRAW_H

#include "engine/core/scroll.h"

/* Plays the batch at scroll.batch_address, and moves that on to the next. Returns how many
 * uploads it held. */
uint8_t scroll_upload(void);

/* Writes a third's names for scroll.next_line to scroll.table. */
void scroll_draw(uint8_t third);

#endif
