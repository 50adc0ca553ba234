#include "engine/aim/analysis/cost.h"

#include <stddef.h>

const aim_cost *aim_cost_of(uint8_t method) {
#ifdef AIM_HAVE_COSTS
    static const aim_cost costs[AIM_METHOD_COUNT] = {
#include "aim_costs.inc"
    };
    return method < AIM_METHOD_COUNT ? &costs[method] : NULL;
#else
    (void)method;
    return NULL;
#endif
}
