/* Planning a map is most of the compiler's work, so the latest plans are remembered: a mod that is
 * compiled again after a save plans only the maps that have changed. */
#ifndef ASSETS_PLANS_H
#define ASSETS_PLANS_H

#include "engine/tools/assets/scenery/uploads.h"

typedef struct {
    strip_list *strips;
    slot_plan *slots;
    GArray *uploads; /* NULL if the map cannot be scrolled */
    int stuck_strip; /* then, where */
} map_plan;

/* For a picture that tile_check_rows has passed. Any thread may ask. */
map_plan *plans_get(const image *picture, const route *way);

void plans_release(map_plan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(map_plan, plans_release)

#endif
