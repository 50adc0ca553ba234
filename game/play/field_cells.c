/* Alone in its file, so that the cartridge can start it on a page of RAM. */
#include "game/play/kernels/field_step.h"

uint8_t field_cells[FIELD_CELLS];
