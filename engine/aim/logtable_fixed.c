#include "aim.h"

aim_velocity aim_logtable_fixed(int16_t dx, int16_t dy) AIM_CALL {
    return aim_fixed(aim_logtable(dx, dy));
}
