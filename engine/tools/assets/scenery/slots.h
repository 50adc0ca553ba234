/* The first half of the plan: which of a third's tiles, its slots, each block of each strip uses.
 *
 * Step k is the one in which strip k enters the third at its top. The strip shows again at every
 * eighth step, eight times in all, with the same names. A slot may hold other blocks in between,
 * as long as it is off show for one step at each change. */
#ifndef ASSETS_SLOTS_H
#define ASSETS_SLOTS_H

#include "engine/tools/assets/scenery/strips.h"

enum {
    SLOT_COUNT = STATUS_FIRST_TILE
};

typedef struct {
    int strip_count;
    uint8_t (*names)[SCREEN_COLUMNS]; /* by strip */
    block_number *shown[SLOT_COUNT];  /* by step: the block that the slot shows, or NO_BLOCK */
} slot_plan;

/* NULL if some strip finds no slot; stuck_strip then says which. */
slot_plan *slots_plan(const strip_list *strips, int *stuck_strip);

void slots_free(slot_plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(slot_plan, slots_free)

#endif
