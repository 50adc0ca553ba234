#include "engine/tools/assets/scenery/uploads.h"

#include <stddef.h>
#include <string.h>

/* One of a tile's two halves. */
typedef struct {
    uint16_t vram;
    size_t offset; /* in a tile */
} tile_half;

static void add_changes(GArray *uploads, const strip_list *strips, const block_number *shown,
                        const route *way, int third, tile_half half) {
    upload held = {.vram = half.vram};
    for (int picture = 0; picture < way->count; picture++) {
        block_number block = shown[route_step(way, picture, third)];
        if (block == NO_BLOCK) {
            continue;
        }
        const uint8_t *wanted = (const uint8_t *)strips_block(strips, block) + half.offset;
        if (held.bytes && memcmp(held.bytes, wanted, TILE_BYTES) != 0) {
            g_array_append_val(uploads, held);
            held.bytes = NULL;
            /* The picture after a slot's last is drawn while that one is still on show. */
            held.earliest = held.last_shown + 2;
        }
        if (!held.bytes) {
            held.bytes = wanted;
            held.first_shown = picture;
        }
        held.last_shown = picture;
    }
    if (held.bytes) {
        g_array_append_val(uploads, held);
    }
}

static GArray *list_changes(const strip_list *strips, const slot_plan *plan, const route *way) {
    GArray *uploads = g_array_new(FALSE, FALSE, sizeof(upload));
    for (int third = 0; third < SCREEN_THIRDS; third++) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            int place = third * VRAM_THIRD + slot * TILE_BYTES;
            add_changes(uploads, strips, plan->shown[slot], way, third,
                        (tile_half){(uint16_t)(VRAM_PATTERNS + place), offsetof(tile, patterns)});
            add_changes(uploads, strips, plan->shown[slot], way, third,
                        (tile_half){(uint16_t)(VRAM_COLOURS + place), offsetof(tile, colours)});
        }
    }
    return uploads;
}

static int latest_start_first(const void *a, const void *b) {
    return ((const upload *)b)->earliest - ((const upload *)a)->earliest;
}

static int first_sent_first(const void *a, const void *b) {
    return ((const upload *)a)->sent - ((const upload *)b)->sent;
}

/* Taking first the upload that can start latest, and giving each the last picture with room, finds
 * a schedule whenever there is one. It also leaves few tiles waiting, so reloads are short. */
GArray *uploads_schedule(const strip_list *strips, const slot_plan *plan, const route *way,
                         int *stuck_strip) {
    g_autoptr(GArray) uploads = list_changes(strips, plan, way);
    g_array_sort(uploads, latest_start_first);
    g_autoptr(GArray) counts = g_array_new(FALSE, TRUE, sizeof(int));
    int *carried = (void *)g_array_set_size(counts, (guint)way->count)->data;
    for (guint i = 0; i < uploads->len; i++) {
        upload *change = &g_array_index(uploads, upload, i);
        change->sent = change->first_shown;
        while (change->sent > 0 && carried[change->sent] == PICTURE_UPLOAD_LIMIT) {
            change->sent--;
        }
        if (change->sent < change->earliest) {
            *stuck_strip = route_step(way, change->first_shown, upload_third(change));
            return NULL;
        }
        carried[change->sent]++;
    }
    g_array_sort(uploads, first_sent_first);
    return g_steal_pointer(&uploads);
}
