#include "engine/tools/assets/scenery/slots.h"

#include "engine/core/scroll_format.h"

#include <string.h>

enum {
    NO_SLOT = -1,
    UNFIT = G_MAXINT,

    /* Prices, in units of which an upload of 8 bytes costs UPLOAD_PRICE. */
    UPLOAD_PRICE = 64,
    EVICTION_PRICE = 2 * UPLOAD_PRICE, /* of a block that is wanted again at once */
    EVICTION_HORIZON = 256,            /* steps after which it is half of that */
    HASTE_PRICE = 4,                   /* for each step that a slot has rested less than REST */
    REST = 12,
    HOLDING_PRICE = 8 /* for each further step for which a shared slot is kept busy */
};

typedef struct {
    block_number block; /* the last one booked */
    int busy_until;     /* the step of that block's last showing */
    int next_use;       /* of that block */
    int shared_until;   /* the last step at which it shows any other */
} slot_state;

typedef struct {
    const strip_list *strips;
    slot_plan *plan;
    slot_state slots[SLOT_COUNT];
} planner;

static int uploads_between(const strip_list *strips, block_number from, block_number to) {
    if (from == to || from == NO_BLOCK) {
        return from == to ? 0 : 2;
    }
    const tile *a = strips_block(strips, from);
    const tile *b = strips_block(strips, to);
    return (memcmp(a->patterns, b->patterns, TILE_BYTES) != 0) +
           (memcmp(a->colours, b->colours, TILE_BYTES) != 0);
}

static bool can_show(const block_number *shown, int strip, block_number block) {
    for (int step = strip; step <= strip + SCROLL_TOP_STRIP; step += SCROLL_PHASES) {
        for (int near = MAX(step - 1, 0); near <= step + 1; near++) {
            if (shown[near] != NO_BLOCK && shown[near] != block) {
                return false;
            }
        }
    }
    return true;
}

/* The uploads into a busy slot while a strip passes, with its block added if that is given. */
static int count_uploads(const planner *state, int slot, int strip, block_number added) {
    const block_number *shown = state->plan->shown[slot];
    block_number held = NO_BLOCK;
    int uploads = 0;
    for (int step = MAX(strip - SCROLL_PHASES, 0); step <= strip + SCROLL_TOP_STRIP; step++) {
        bool is_added = added != NO_BLOCK && step >= strip && (step - strip) % SCROLL_PHASES == 0;
        block_number wanted = is_added ? added : shown[step];
        if (wanted != NO_BLOCK) {
            uploads += uploads_between(state->strips, held, wanted);
            held = wanted;
        }
    }
    return uploads;
}

static int eviction_price(const slot_state *slot, int strip, block_number block) {
    if (slot->block == block || slot->next_use < strip) {
        return 0;
    }
    return EVICTION_PRICE * EVICTION_HORIZON / (EVICTION_HORIZON + slot->next_use - strip);
}

/* A slot that has rested leaves the upload several steps to choose from. */
static int free_price(const planner *state, int slot, int strip, block_number block) {
    const slot_state *candidate = &state->slots[slot];
    int rested = strip - candidate->busy_until - 2;
    if (rested < 0) {
        return UNFIT;
    }
    return uploads_between(state->strips, candidate->block, block) * UPLOAD_PRICE +
           eviction_price(candidate, strip, block) + MAX(REST - rested, 0) * HASTE_PRICE;
}

static int shared_price(const planner *state, int slot, int strip, block_number block) {
    if (!can_show(state->plan->shown[slot], strip, block)) {
        return UNFIT;
    }
    const slot_state *candidate = &state->slots[slot];
    int uploads =
        count_uploads(state, slot, strip, block) - count_uploads(state, slot, strip, NO_BLOCK);
    return uploads * UPLOAD_PRICE + eviction_price(candidate, strip, block) +
           (strip + SCROLL_TOP_STRIP - candidate->busy_until) * HOLDING_PRICE;
}

/* A slot that has the block and will show nothing else. */
static int holding_price(const planner *state, int slot, int strip, block_number block) {
    const slot_state *candidate = &state->slots[slot];
    if (candidate->block != block) {
        return UNFIT;
    }
    return can_show(state->plan->shown[slot], strip, block)
               ? MAX(candidate->shared_until - strip, 0)
               : UNFIT;
}

typedef int slot_price(const planner *state, int slot, int strip, block_number block);

static int cheapest(const planner *state, slot_price *price, int strip, block_number block) {
    int best = NO_SLOT;
    int best_price = UNFIT;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        int candidate = price(state, slot, strip, block);
        if (candidate < best_price) {
            best = slot;
            best_price = candidate;
        }
    }
    return best;
}

static void book(planner *state, int slot, int strip, block_number block, int next_use) {
    for (int step = strip; step <= strip + SCROLL_TOP_STRIP; step += SCROLL_PHASES) {
        state->plan->shown[slot][step] = block;
    }
    slot_state *booked = &state->slots[slot];
    if (booked->block != block) {
        booked->shared_until = booked->busy_until;
    }
    booked->block = block;
    booked->busy_until = strip + SCROLL_TOP_STRIP;
    booked->next_use = next_use;
}

/* Every block of a strip tries one kind of slot before any tries the next, so that none evicts a
 * block that the same strip is about to ask for. */
static bool place_strip(planner *state, int strip) {
    static slot_price *const kinds[] = {holding_price, free_price, shared_price};
    const strip_row *row = &state->strips->rows[strip];
    bool placed[SCREEN_COLUMNS] = {false};
    int waiting = SCREEN_COLUMNS;
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        for (int column = 0; column < SCREEN_COLUMNS; column++) {
            block_number block = row->blocks[column];
            int slot = placed[column] ? NO_SLOT : cheapest(state, kinds[kind], strip, block);
            if (slot == NO_SLOT) {
                continue;
            }
            book(state, slot, strip, block, row->next_use[column]);
            for (int same = column; same < SCREEN_COLUMNS; same++) {
                if (row->blocks[same] == block) {
                    state->plan->names[strip][same] = (uint8_t)slot;
                    placed[same] = true;
                    waiting--;
                }
            }
        }
    }
    return waiting == 0;
}

slot_plan *slots_plan(const strip_list *strips, int *stuck_strip) {
    g_autoptr(slot_plan) plan = g_new(slot_plan, 1);
    plan->strip_count = strips->count;
    plan->names = g_malloc_n((size_t)strips->count, SCREEN_COLUMNS);
    planner state = {.strips = strips, .plan = plan};
    int steps = strips->count + SCROLL_THIRD_LINES;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        state.slots[slot] = (slot_state){NO_BLOCK, -SCROLL_THIRD_LINES, NEVER, 0};
        plan->shown[slot] = g_new(block_number, (size_t)steps);
        for (int step = 0; step < steps; step++) {
            plan->shown[slot][step] = NO_BLOCK;
        }
    }
    for (int strip = 0; strip < strips->count; strip++) {
        if (!place_strip(&state, strip)) {
            *stuck_strip = strip;
            return NULL;
        }
    }
    return g_steal_pointer(&plan);
}

void slots_free(slot_plan *plan) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        g_free(plan->shown[slot]);
    }
    g_free(plan->names);
    g_free(plan);
}
