/* The C library's arctangent: the baseline that the other methods exist to avoid. */
#include "aim.h"

#include <math.h>

#define DIRECTIONS_PER_RADIAN 40.74366543F
/* A whole turn keeps the value positive, so that the cast rounds down; the half rounds it. */
#define ROUNDING 256.5F

aim_direction aim_atan2(int16_t dx, int16_t dy) {
    if (dx == 0 && dy == 0) {
        return AIM_RIGHT;
    }
    return (aim_direction)(uint16_t)(atan2f(dy, dx) * DIRECTIONS_PER_RADIAN + ROUNDING);
}
