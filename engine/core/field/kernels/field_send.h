/* The loops that send the field to VRAM. A list of runs (cover.h) starts at cover.corner. */
#ifndef CORE_FIELD_SEND_H
#define CORE_FIELD_SEND_H

#include <stdint.h>

/* Rows 1 to 23, but for the cells of `holes`, which may be NULL. Only for the vertical blank. */
void field_send_cells(const uint8_t *holes);

/* These two are slow enough for any time. The lens's 32 bytes go where the VDP points. */
void field_write_holes(const uint8_t *holes);
void field_send_lens(void);

#endif
