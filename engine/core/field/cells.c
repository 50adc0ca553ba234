/* Alone in its file, so that a cartridge can start it on a page of RAM. */
#include "engine/core/field/field.h"

uint8_t field_cells[FIELD_CELLS];
