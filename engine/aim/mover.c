/* The mover's inline functions, for a compiler that calls them instead. */
#include "aim.h"

extern inline void aim_set_velocity(aim_mover *mover, aim_velocity velocity);
extern inline void aim_move(aim_mover *mover);
