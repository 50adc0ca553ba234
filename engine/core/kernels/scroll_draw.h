/* The scenery's writes to VRAM. Both need the vertical blank or a blank screen, and map banks. */
#ifndef CORE_KERNELS_SCROLL_DRAW_H
#define CORE_KERNELS_SCROLL_DRAW_H

#include "engine/core/scroll.h"

/* Plays the cursor's batch and moves it to the next. */
void scroll_upload(scroll_cursor *cursor);

/* Plays a third's batch, and writes its names for scroll.next_line to that picture's table. */
void scroll_draw(uint8_t third);

#endif
