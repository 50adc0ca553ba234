/* What the field's own files share of setup.c. */
#ifndef CORE_FIELD_SETUP_H
#define CORE_FIELD_SETUP_H

#include <stdint.h>

/* One tile's patterns or colours, to the same place in each third of the screen. */
void field_write_thirds(uint16_t address, const uint8_t *bytes);

/* Loads the field's own tiles. Returns the cycles that it leaves. */
uint16_t field_load_tiles(uint16_t spare);

#endif
