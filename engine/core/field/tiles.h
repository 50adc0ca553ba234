/* For the field's own files. */
#ifndef CORE_FIELD_TILES_H
#define CORE_FIELD_TILES_H

#include <stdint.h>

/* Loads the field's tiles, and then loads or dissolves the cover's. Returns the cycles that it
 * leaves. */
uint16_t field_load_tiles(uint16_t spare);

#endif
