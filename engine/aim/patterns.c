/* Spreads and rings. */
#include "aim.h"

aim_direction aim_spread(aim_direction centre, uint8_t index, uint8_t count, uint8_t gap) {
    uint16_t width = (uint16_t)((uint16_t)(uint8_t)(count - 1) * gap);
    return (aim_direction)(centre - width / 2U + (uint16_t)index * gap);
}

aim_direction aim_ring(aim_direction first, uint8_t index, uint8_t count) {
    if (count == 0) {
        return first;
    }
    return (aim_direction)(first + (index * 256U + count / 2U) / count);
}
