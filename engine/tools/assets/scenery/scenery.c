#include "engine/tools/assets/scenery/scenery.h"

#include "engine/text/file.h"
#include "engine/tools/assets/scenery/far.h"
#include "engine/tools/assets/scenery/legs.h"
#include "engine/tools/assets/scenery/plans.h"
#include "engine/tools/assets/scenery/tiled.h"

enum {
    PLANNING_COST = 20 /* of a pixel, for sources_spend */
};

/* Adds the row table of every eighth strip from `lowest` up, and to the header a pointer to its
 * last entry. */
static void add_row_table(asset_pack *pack, const slot_plan *plan, int lowest, GByteArray *header) {
    g_autoptr(GByteArray) table = g_byte_array_new();
    for (int strip = plan->strip_count - 1; strip >= 0; strip--) {
        if (strip % SCROLL_ROW_LINES == lowest) {
            far_add(table, far_into(pack_add(pack, plan->names[strip], SCREEN_COLUMNS), 0));
        }
    }
    far_add(header,
            far_into(pack_add(pack, table->data, table->len), table->len - SCROLL_FAR_BYTES));
}

static bool speed_changes_near(const route *way, int strip) {
    for (const route_picture *picture = way->pictures + 1; picture < route_end(way); picture++) {
        if (picture->leg.stride != picture[-1].leg.stride &&
            strip >= picture->line - SCROLL_THIRD_LINES &&
            strip < picture->line + SCREEN_HEIGHT + SCROLL_THIRD_LINES) {
            return true;
        }
    }
    return false;
}

static bool refuse_busy(const strip_list *strips, const route *way, int strip, const char *path,
                        GError **error) {
    int lowest = MAX(strip - SCROLL_THIRD_LINES + 1, 0);
    int top = strips->count - 1 - strip;
    int bottom = strips->count - 1 - lowest + TILE_SIDE - 1;
    return file_refuse(
        error, path,
        "too much detail to scroll in rows %d to %d (y %d to %d), which pass through %d "
        "different 8x8 blocks where %d fit at once; use fewer different tiles there, or "
        "fewer ways of stacking one on another%s",
        top / TILE_SIDE, bottom / TILE_SIDE, top, bottom,
        strips_count_blocks(strips, lowest, strip), SLOT_COUNT,
        speed_changes_near(way, strip) ? ", or change speed over plainer ground" : "");
}

bool scenery_compile_route(asset_pack *pack, const image *picture, const route *way,
                           const char *path, asset_handle *handle, GError **error) {
    if (!tile_check_rows(picture, path, error)) {
        return false;
    }
    if (!sources_spend(pack_sources(pack),
                       (size_t)(picture->width * picture->height) * PLANNING_COST, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    g_autoptr(map_plan) plan = plans_get(picture, way);
    if (!plan->uploads) {
        return refuse_busy(plan->strips, way, plan->stuck_strip, path, error);
    }

    g_autoptr(GByteArray) header = g_byte_array_new();
    for (int lowest = 0; lowest < SCROLL_ROW_LINES; lowest++) {
        add_row_table(pack, plan->slots, lowest, header);
    }
    legs_pack(pack, &(scenery_plan){way, plan->slots, plan->uploads}, header);
    *handle = pack_add(pack, header->data, header->len);
    return true;
}

bool scenery_compile_picture(asset_pack *pack, const image *picture, const char *path,
                             asset_handle *handle, GError **error) {
    g_autoptr(route) way = route_new_steady(picture->height - SCREEN_HEIGHT);
    return scenery_compile_route(pack, picture, way, path, handle, error);
}

bool scenery_compile(asset_pack *pack, const char *path, asset_handle *handle, GError **error) {
    g_autoptr(image) picture = tiled_load(pack_sources(pack), path, error);
    return picture && scenery_compile_picture(pack, picture, path, handle, error);
}
