#include "engine/aim/analysis/cost.h"

#include <stddef.h>

/* In the order in which engine/aim/bench writes them. */
enum {
    FIRST_FIXED = AIM_METHOD_COUNT,
    FIRST_GRID = FIRST_FIXED + AIM_METHOD_COUNT
};

static const aim_cost costs[FIRST_GRID + AIM_MEASURED_GRIDS] = {
#ifdef AIM_HAVE_COSTS
#include "aim_costs.inc"
#else
    {{0, 0}, {0, 0}, {0, 0}, {0, 0}}
#endif
};

static const aim_cost *if_measured(int index) {
    return costs[index].velocity.worst != 0 ? &costs[index] : NULL;
}

const aim_cost *aim_cost_of(uint8_t method) {
    return method < AIM_METHOD_COUNT ? if_measured(method) : NULL;
}

const aim_cost *aim_fixed_cost_of(uint8_t method) {
    return method < AIM_METHOD_COUNT ? if_measured(FIRST_FIXED + method) : NULL;
}

const aim_cost *aim_grid_cost_of(const aim_grid *grid) {
    for (int index = 0; index < AIM_MEASURED_GRIDS; index++) {
        aim_grid measured = aim_measured_grid(index);
        if (aim_grids_match(grid, &measured)) {
            return if_measured(FIRST_GRID + index);
        }
    }
    return NULL;
}
