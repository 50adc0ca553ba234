/* The quarter radar with a cell for every pixel: no error but the rounding to 256 directions. */
#include "exact_rom.h"
#include "fold.h"

aim_direction aim_radar_exact(int16_t dx, int16_t dy) AIM_CALL {
    aim_folded to;
    aim_fold(&to, dx, dy, AIM_MAX_DY);
    return aim_unfold_direction(&to, aim_exact_row(to.y)[to.x]);
}
