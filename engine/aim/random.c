/* No aim at all. */
#include "aim.h"

aim_direction aim_random(uint8_t random_byte) AIM_CALL {
    return (aim_direction)(random_byte & -AIM_LANE);
}
