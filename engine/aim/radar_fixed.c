#include "aim.h"

aim_velocity aim_radar_fixed(int16_t dx, int16_t dy) AIM_CALL {
    return aim_fixed(aim_radar(dx, dy));
}
