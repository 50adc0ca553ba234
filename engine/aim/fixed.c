/* A velocity at the one speed that the game was built with. */
#include "aim.h"

aim_velocity aim_fixed(aim_direction direction) AIM_CALL {
    return aim_polar(direction, AIM_FIXED_SPEED);
}
