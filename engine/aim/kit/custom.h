/* Somebody else's aim method, from a file: its velocity for every target, and what it costs.
 * docs/aim-kit.md describes both kinds of file. */
#ifndef AIM_KIT_CUSTOM_H
#define AIM_KIT_CUSTOM_H

#include "engine/aim/kit/meter.h"

#define AIM_CUSTOM_NAME "custom"

typedef struct {
    aim_velocity velocities[AIM_DOMAIN_SIZE]; /* by aim_target_index */
    aim_cost cost;                            /* a figure that it does not have is 0 */
} aim_custom;

/* What a Z80 binary does not say of itself. */
typedef struct {
    uint16_t origin;
    aim_calling calling;
    int directions; /* to the turn, if it gives a direction */
} aim_custom_setup;

/* Each gives NULL, and an error that names the file, or a result to free. */
aim_custom *aim_custom_read_csv(const char *path, GError **error);
aim_custom *aim_custom_run_binary(const char *path, aim_custom_setup setup, GError **error);

#endif
