#include "engine/tools/assets/scenery/legs.h"

#include "engine/tools/assets/scenery/batches.h"

enum {
    /* What scroll_load takes on the Z80 to play its way on from a reload. */
    PICTURE_CYCLES = 900,
    UPLOAD_CYCLES = 201,
    REPLAY_CYCLES_LIMIT = 1200000 /* a third of a second */
};

/* The batches that lead from each picture to the next. */
static GArray *list_batches(const route *way, const GArray *uploads) {
    GArray *batches = g_array_new(FALSE, FALSE, sizeof(upload_batch));
    const upload *next = (const void *)uploads->data;
    const upload *end = next + uploads->len;
    for (int picture = 0; picture < way->count; picture++) {
        const upload *first = next;
        while (next < end && next->sent == picture) {
            next++;
        }
        if (picture) {
            batches_add_picture(batches, first, (int)(next - first));
        }
    }
    return batches;
}

static void add_pictures(GArray *batches, const GArray *uploads) {
    for (guint done = 0; done < uploads->len; done += PICTURE_UPLOAD_LIMIT) {
        batches_add_picture(batches, &g_array_index(uploads, upload, done),
                            (int)MIN(uploads->len - done, PICTURE_UPLOAD_LIMIT));
    }
}

static bool is_on_show(const scenery_plan *plan, int picture, const upload *change) {
    int slot = change->vram % VRAM_THIRD / TILE_BYTES;
    return plan->slots->shown[slot][route_step(plan->way, picture, upload_third(change))] !=
           NO_BLOCK;
}

/* Loads what has been sent by this picture and is still to be shown. */
static void add_reload(asset_pack *pack, const scenery_plan *plan, int picture, far_pointer after,
                       scroll_leg *leg) {
    g_autoptr(GArray) on_show = g_array_new(FALSE, FALSE, sizeof(upload));
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(upload));
    for (guint i = 0; i < plan->uploads->len; i++) {
        const upload *change = &g_array_index(plan->uploads, upload, i);
        if (change->sent <= picture && picture <= change->last_shown) {
            g_array_append_vals(is_on_show(plan, picture, change) ? on_show : waiting, change, 1);
        }
    }
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(upload_batch));
    add_pictures(batches, on_show);
    add_pictures(batches, waiting);
    batches_pack(pack, batches, after);
    far_pointer first = g_array_index(batches, upload_batch, 0).place;
    leg->reload_pictures = (uint8_t)(batches->len / SCROLL_PICTURE_TICKS);
    leg->reload_address = first.address;
    leg->reload_bank = first.bank;
}

static scroll_leg leg_from(const route_picture *picture) {
    bool begins = picture->line == picture->leg.line;
    return (scroll_leg){.first_line = (uint16_t)picture->line,
                        .first_tick = (uint16_t)picture->tick,
                        .halt_ticks = (uint16_t)(begins ? picture->leg.halt_ticks : 0),
                        .stride = picture->leg.stride,
                        .rest_ticks = picture->leg.rest_ticks,
                        .stops = begins && picture->leg.stops};
}

void legs_pack(asset_pack *pack, const scenery_plan *plan, GByteArray *header) {
    const route *way = plan->way;
    g_autoptr(GArray) batches = list_batches(way, plan->uploads);
    batches_pack(pack, batches, (far_pointer){0});

    g_autoptr(GArray) legs = g_array_new(FALSE, FALSE, sizeof(scroll_leg));
    int replay_cycles = REPLAY_CYCLES_LIMIT;
    for (int number = 0; number < way->count; number++) {
        const route_picture *picture = &way->pictures[number];
        scroll_leg leg = leg_from(picture);
        leg.is_last = picture == route_end(way);
        const upload_batch *onward =
            leg.is_last ? NULL
                        : &g_array_index(batches, upload_batch, number * SCROLL_PICTURE_TICKS);
        if (leg.stops || replay_cycles >= REPLAY_CYCLES_LIMIT) {
            add_reload(pack, plan, number, onward ? onward->place : (far_pointer){0}, &leg);
            replay_cycles = 0;
        }
        if (leg.reload_pictures || picture->line == picture->leg.line) {
            if (legs->len) {
                g_array_index(legs, scroll_leg, legs->len - 1).end_line = leg.first_line;
            }
            g_array_append_val(legs, leg);
        }
        replay_cycles += PICTURE_CYCLES;
        for (int tick = 0; onward && tick < SCROLL_PICTURE_TICKS; tick++) {
            replay_cycles += onward[tick].count * UPLOAD_CYCLES;
        }
    }
    g_byte_array_append(header, (const void *)legs->data, legs->len * (guint)sizeof(scroll_leg));
}
