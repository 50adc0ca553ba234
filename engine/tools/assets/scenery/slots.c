/* Strips are placed one at a time, from the map's bottom up, and no choice is ever undone. Each
 * block of a strip books one slot for the steps at which the strip is on show. In order of
 * preference, that is a slot that:
 *
 *   holds the block already, and so needs no upload;
 *   is free: every strip that booked it has left the third;
 *   can be shared: it is booked only for other steps, so the blocks take turns, at the cost of an
 *                  upload for each turn.
 *
 * Among slots of one kind the cheapest wins. A price counts uploads: those needed now, and those
 * likely to be needed later because a block is evicted or a slot is kept busy. */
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
    HASTE_PRICE = 4, /* for each picture that a slot has rested less than REST_PICTURES */
    REST_PICTURES = 12,
    HOLDING_PRICE = 8, /* for each further step for which a shared slot is kept busy */

    NEIGHBOUR_LIMIT = 8 /* one at each stride, on either side */
};

typedef struct {
    block_number block; /* the last one booked */
    int busy_until;     /* the step of that block's last showing */
    int next_use;       /* of that block */
    int shared_until;   /* the last step at which it shows any other */
} slot_state;

/* The steps that some third is at in the picture before or after this one. A step that is
 * never visited has none. */
typedef struct {
    int count;
    int steps[NEIGHBOUR_LIMIT];
    int stride; /* the furthest of them */
} neighbours;

typedef struct {
    const strip_list *strips;
    const neighbours *beside; /* by step */
    slot_plan *plan;
    slot_state slots[SLOT_COUNT];
} planner;

static void add_neighbour(neighbours *beside, int step, int other) {
    neighbours *list = &beside[step];
    for (int i = 0; i < list->count; i++) {
        if (list->steps[i] == other) {
            return;
        }
    }
    list->steps[list->count++] = other;
    list->stride = MAX(list->stride, ABS(other - step));
}

static void join(neighbours *beside, int step, int next) {
    add_neighbour(beside, step, next);
    add_neighbour(beside, next, step);
}

/* Steps before the route's first and after its last are planned as if they passed one by one. */
static neighbours *find_neighbours(const route *way, int steps) {
    neighbours *beside = g_new0(neighbours, (size_t)steps);
    for (int third = 0; third < SCREEN_THIRDS; third++) {
        for (int picture = 1; picture < way->count; picture++) {
            join(beside, route_step(way, picture - 1, third), route_step(way, picture, third));
        }
    }
    for (int step = 0; step < steps - 1; step++) {
        if (way->count == 1 || step < SCROLL_TOP_STRIP ||
            step >= route_step(way, way->count - 1, 0)) {
            join(beside, step, step + 1);
        }
    }
    return beside;
}

static bool *find_shown_strips(const route *way, int strip_count) {
    bool *is_shown = g_new0(bool, (size_t)strip_count);
    for (int picture = 0; picture < way->count; picture++) {
        for (int row = 0; row < SCREEN_ROWS; row++) {
            is_shown[way->pictures[picture].line + row * SCROLL_ROW_LINES] = true;
        }
    }
    return is_shown;
}

static int uploads_between(const strip_list *strips, block_number from, block_number to) {
    if (from == to || from == NO_BLOCK) {
        return from == to ? 0 : 2;
    }
    const tile *a = strips_block(strips, from);
    const tile *b = strips_block(strips, to);
    return (memcmp(a->patterns, b->patterns, TILE_BYTES) != 0) +
           (memcmp(a->colours, b->colours, TILE_BYTES) != 0);
}

static bool can_show(const planner *state, int slot, int strip, block_number block) {
    const block_number *shown = state->plan->shown[slot];
    for (int step = strip; step <= strip + SCROLL_TOP_STRIP; step += SCROLL_ROW_LINES) {
        const neighbours *beside = &state->beside[step];
        for (int i = 0; i <= beside->count; i++) {
            block_number other = shown[i < beside->count ? beside->steps[i] : step];
            if (other != NO_BLOCK && other != block) {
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
    for (int step = MAX(strip - SCROLL_ROW_LINES, 0); step <= strip + SCROLL_TOP_STRIP; step++) {
        bool is_added =
            added != NO_BLOCK && step >= strip && (step - strip) % SCROLL_ROW_LINES == 0;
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

/* A slot that has rested leaves the upload several pictures to choose from. */
static int free_price(const planner *state, int slot, int strip, block_number block) {
    const slot_state *candidate = &state->slots[slot];
    int steps_off_show = strip - candidate->busy_until - 1;
    if (steps_off_show < 1 ||
        (steps_off_show < SCROLL_ROW_LINES && !can_show(state, slot, strip, block))) {
        return UNFIT;
    }
    int rested = (steps_off_show - 1) / MAX(state->beside[strip].stride, 1);
    return uploads_between(state->strips, candidate->block, block) * UPLOAD_PRICE +
           eviction_price(candidate, strip, block) + MAX(REST_PICTURES - rested, 0) * HASTE_PRICE;
}

static int shared_price(const planner *state, int slot, int strip, block_number block) {
    if (!can_show(state, slot, strip, block)) {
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
    return can_show(state, slot, strip, block) ? MAX(candidate->shared_until - strip, 0) : UNFIT;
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
    for (int step = strip; step <= strip + SCROLL_TOP_STRIP; step += SCROLL_ROW_LINES) {
        if (state->beside[step].count) {
            state->plan->shown[slot][step] = block;
        }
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

slot_plan *slots_plan(const strip_list *strips, const route *way, int *stuck_strip) {
    g_autoptr(slot_plan) plan = g_new(slot_plan, 1);
    plan->strip_count = strips->count;
    plan->names = g_malloc0_n((size_t)strips->count, SCREEN_COLUMNS);
    int steps = strips->count + SCROLL_THIRD_LINES;
    g_autofree neighbours *beside = find_neighbours(way, steps);
    g_autofree bool *is_shown = find_shown_strips(way, strips->count);
    planner state = {.strips = strips, .beside = beside, .plan = plan};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        state.slots[slot] = (slot_state){NO_BLOCK, -SCROLL_THIRD_LINES, NEVER, 0};
        plan->shown[slot] = g_new(block_number, (size_t)steps);
        for (int step = 0; step < steps; step++) {
            plan->shown[slot][step] = NO_BLOCK;
        }
    }
    for (int strip = 0; strip < strips->count; strip++) {
        if (is_shown[strip] && !place_strip(&state, strip)) {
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
