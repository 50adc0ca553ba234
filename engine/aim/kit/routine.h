/* A Z80 routine to take away: one of the library's methods, or a radar of any size. */
#ifndef AIM_KIT_ROUTINE_H
#define AIM_KIT_ROUTINE_H

#include "engine/aim/analysis/grid.h"
#include "engine/aim/kit/meter.h"
#include "engine/aim/kit/print.h"

#define ROUTINE_MOST_CELLS 49152 /* leaves 16 KB of a Z80's addresses for everything else */

typedef struct {
    listing *code;
    char *command; /* that prints it */
    const char *entry;
    aim_calling calling;
    int directions;
    int speed;               /* of its velocities; 0 if the caller gives one */
    const char *second_half; /* turns the entry's direction into a velocity; or NULL */
    guint second_half_line;  /* where that begins in the listing */
} aim_routine;

/* False for atan2, which has no assembly. */
bool aim_method_has_routine(uint8_t method);
bool aim_method_has_fixed_routine(uint8_t method);

/* The method's direction and, if asked, its second half. A method that reaches a velocity in one
 * call gives that call either way. */
aim_routine *aim_routine_of_method(uint8_t method, bool with_velocity);

/* From the target to a velocity at this one speed. */
aim_routine *aim_routine_at_speed(uint8_t method, uint8_t speed);

/* The grid has at most ROUTINE_MOST_CELLS. Its tables need no alignment. */
aim_routine *aim_routine_of_grid(const aim_grid *grid, uint8_t speed);

void aim_routine_free(aim_routine *routine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(aim_routine, aim_routine_free)

/* The commands that print these, a grid's short of its --format. Free them. */
char *aim_method_command(uint8_t method, bool with_velocity);
char *aim_grid_command(const aim_grid *grid, uint8_t speed);

#endif
