/* Inside the library: a target folded into the quadrant right of and below the shooter. */
#ifndef AIM_FOLD_H
#define AIM_FOLD_H

#include "aim.h"

#include <stdbool.h>

typedef struct {
    uint8_t x; /* |dx|, at most AIM_MAX_DX */
    uint8_t y; /* |dy|, at most the max_y given */
    bool left;
    bool up;
} aim_folded;

/* The max_y of a method that has no table of rows to stay inside. */
#define AIM_ANY_Y 255

/* Halves both distances until they fit. */
void aim_fold(aim_folded *folded, int16_t dx, int16_t dy, uint8_t max_y);

/* Mirror an answer for the folded target back to the real one. */
aim_direction aim_unfold_direction(const aim_folded *folded, aim_direction direction);
aim_velocity aim_unfold_velocity(const aim_folded *folded, uint16_t vx, uint16_t vy);

/* The cell of a quarter grid that a folded distance falls in; the last cell takes the rest. */
inline uint8_t aim_cell(uint8_t pixels, uint8_t size, uint8_t count) {
    uint8_t cell = (uint8_t)((pixels + size / 2U) / size);
    return cell < count ? cell : (uint8_t)(count - 1);
}

/* Turns a velocity clockwise by the whole quarter turns in `direction`. */
aim_velocity aim_rotate(aim_direction direction, int16_t vx, int16_t vy);

#endif
