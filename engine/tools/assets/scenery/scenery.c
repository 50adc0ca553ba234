#include "engine/tools/assets/scenery/scenery.h"

#include "engine/text/file.h"
#include "engine/tools/assets/scenery/batches.h"
#include "engine/tools/assets/scenery/far.h"
#include "engine/tools/assets/scenery/tiled.h"

/* Adds the row table of one phase, and to the header a pointer to its last entry. */
static void add_row_table(asset_pack *pack, const slot_plan *plan, int phase, GByteArray *header) {
    g_autoptr(GByteArray) table = g_byte_array_new();
    for (int strip = plan->strip_count - 1; strip >= 0; strip--) {
        if (strip % SCROLL_PHASES == phase) {
            far_add(table, pack_add(pack, plan->names[strip], SCREEN_COLUMNS), 0);
        }
    }
    far_add(header, pack_add(pack, table->data, table->len), table->len - SCROLL_FAR_BYTES);
}

static bool refuse_busy(const strip_list *strips, int strip, const char *path, GError **error) {
    int lowest = MAX(strip - SCROLL_THIRD_LINES + 1, 0);
    int top = strips->count - 1 - strip;
    int bottom = strips->count - 1 - lowest + TILE_SIDE - 1;
    return file_refuse(
        error, path,
        "too much detail to scroll in rows %d to %d (y %d to %d), which pass through %d "
        "different 8x8 blocks where %d fit at once; use fewer different tiles there, or "
        "fewer ways of stacking one on another",
        top / TILE_SIDE, bottom / TILE_SIDE, top, bottom,
        strips_count_blocks(strips, lowest, strip), SLOT_COUNT);
}

bool scenery_compile_picture(asset_pack *pack, const image *picture, const char *path,
                             asset_handle *handle, GError **error) {
    if (!tile_check_rows(picture, path, error)) {
        return false;
    }
    g_autoptr(strip_list) strips = strips_cut(picture);
    int stuck_strip = 0;
    g_autoptr(slot_plan) plan = slots_plan(strips, &stuck_strip);
    g_autofree upload_batch *batches = plan ? uploads_schedule(strips, plan, &stuck_strip) : NULL;
    if (!batches) {
        return refuse_busy(strips, stuck_strip, path, error);
    }

    g_autoptr(GByteArray) header = g_byte_array_new();
    bytes_add_word(header, (uint16_t)(picture->height - SCREEN_HEIGHT));
    far_add(header, batches_pack(pack, batches, strips->count), 0);
    for (int phase = 0; phase < SCROLL_PHASES; phase++) {
        add_row_table(pack, plan, phase, header);
    }
    *handle = pack_add(pack, header->data, header->len);
    return true;
}

bool scenery_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(image) picture = tiled_load(pack_sources(pack), path, error);
    return picture && scenery_compile_picture(pack, picture, path, handle, error);
}
