/* Homing. */
#include "aim.h"

aim_direction aim_turn(aim_direction from, aim_direction to, uint8_t limit) {
    uint8_t clockwise = (uint8_t)(to - from);
    if (clockwise < AIM_LEFT) {
        return clockwise <= limit ? to : (aim_direction)(from + limit);
    }
    return (uint8_t)-clockwise <= limit ? to : (aim_direction)(from - limit);
}
