/* The first half of the plan: which of a third's tiles, its slots, each block of each strip uses.
 * All three thirds use the same choice, so that a strip's names are stored once.
 *
 * A third is at step k when strip k is its top row. It then shows strips k, k-8 ... k-56, so a
 * strip is on show at eight steps, with the same names. The route says which steps each third
 * visits, and in what order. A slot may hold other blocks between two showings, as long as it is
 * off show for one picture at each change. */
#ifndef ASSETS_SLOTS_H
#define ASSETS_SLOTS_H

#include "engine/tools/assets/scenery/route.h"
#include "engine/tools/assets/scenery/strips.h"

enum {
    SLOT_COUNT = STATUS_FIRST_TILE
};

typedef struct {
    int strip_count;
    uint8_t (*names)[SCREEN_COLUMNS]; /* by strip; zeros for one that the route passes over */
    block_number *shown[SLOT_COUNT];  /* by step: the block that the slot shows, or NO_BLOCK */
} slot_plan;

/* NULL if some strip finds no slot; stuck_strip then says which. */
slot_plan *slots_plan(const strip_list *strips, const route *way, int *stuck_strip);

void slots_free(slot_plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(slot_plan, slots_free)

#endif
