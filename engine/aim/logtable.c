/* The usual fast arctangent: a difference of logarithms stands in for the division. */
#include "fold.h"

#include "aim_tables/arctangents.h"
#include "aim_tables/logarithms.h"

static aim_direction folded_direction(uint8_t x, uint8_t y) {
    if (y == 0) {
        return AIM_RIGHT;
    }
    if (x == 0) {
        return AIM_DOWN;
    }
    if (logarithms[x] >= logarithms[y]) {
        return arctangents[logarithms[x] - logarithms[y]];
    }
    return (aim_direction)(AIM_DOWN - arctangents[logarithms[y] - logarithms[x]]);
}

aim_direction aim_logtable(int16_t dx, int16_t dy) AIM_CALL {
    aim_folded to;
    aim_fold(&to, dx, dy, AIM_ANY_Y);
    return aim_unfold_direction(&to, folded_direction(to.x, to.y));
}
