/* The ratio step with the fraction kept on the shorter axis. */
#include "fold.h"

#define HALF_SIDE 32 /* directions from an axis to a corner of the square */

/* |round(shorter / longer * full)|, where halves round towards plus infinity. */
static uint16_t share(uint8_t shorter, uint8_t longer, bool negative, uint16_t full) {
    if (shorter == 0) {
        return 0;
    }
    return (uint16_t)(((uint32_t)shorter * full + (uint8_t)(longer - negative) / 2U) / longer);
}

aim_direction aim_ratio_fine(int16_t dx, int16_t dy) AIM_CALL {
    aim_folded to;
    aim_fold(&to, dx, dy, AIM_ANY_Y);
    uint16_t direction = to.x >= to.y ? share(to.y, to.x, false, HALF_SIDE)
                                      : (uint16_t)(AIM_DOWN - share(to.x, to.y, false, HALF_SIDE));
    return aim_unfold_direction(&to, (aim_direction)direction);
}

aim_velocity aim_ratio_fine_at(const aim_request *request) AIM_CALL {
    aim_folded to;
    aim_fold(&to, request->dx, request->dy, AIM_ANY_Y);
    uint16_t full = (uint16_t)(request->speed * (256 / AIM_PIXEL));
    if (to.x >= to.y) {
        return aim_unfold_velocity(&to, full, share(to.y, to.x, to.up, full));
    }
    return aim_unfold_velocity(&to, share(to.x, to.y, to.left, full), full);
}
