/* How good a shot is: one shot, and a method over the whole domain. */
#ifndef AIM_ANALYSIS_SHOT_H
#define AIM_ANALYSIS_SHOT_H

#include "engine/aim/aim.h"

#define AIM_DOMAIN_SIZE ((2 * AIM_MAX_DX + 1) * (2 * AIM_MAX_DY + 1))
#define AIM_REPORT_SPEED (4 * AIM_PIXEL)
#define AIM_NEAR 32      /* pixels; nearer targets are left out of a summary's angle errors */
#define AIM_HIT_RADIUS 4 /* pixels; a summary counts a shot that passes this close as a hit */

typedef struct {
    double angle_error; /* degrees, 0..180 */
    double miss;        /* pixels from the target to the shot's path */
    double speed;       /* pixels a tick */
} aim_shot;

/* The path starts at the shooter, so a shot that flies away misses by the whole distance. */
aim_shot aim_measure(int dx, int dy, aim_velocity velocity);

/* Targets are counted row by row from the top left, as `thetawing aim dump` prints them. */
#define AIM_DOMAIN_WIDTH (2 * AIM_MAX_DX + 1)
static inline int aim_target_index(int dx, int dy) {
    return (dy + AIM_MAX_DY) * AIM_DOMAIN_WIDTH + dx + AIM_MAX_DX;
}

/* The request for a target, at AIM_REPORT_SPEED. Its random byte is a hash of dx and dy, so that
 * results repeat. */
aim_request aim_target_request(int index);

/* aim_at for analysis, with that random byte. */
aim_velocity aim_sample(uint8_t method, int dx, int dy, uint8_t speed);

typedef struct {
    double mean_error, worst_error; /* degrees */
    double mean_miss, worst_miss;   /* pixels */
    double hit_rate;                /* per cent */
    double speed_spread;            /* per cent by which the fastest shot beats the slowest */
} aim_summary;

/* Any way of aiming, such as a method or a grid, which `context` says. */
typedef aim_velocity (*aim_shooter)(const void *context, int dx, int dy);

/* Shooters at AIM_REPORT_SPEED. Their contexts are a uint8_t method and an aim_grid. */
aim_velocity aim_method_shooter(const void *method, int dx, int dy);
aim_velocity aim_grid_shooter(const void *grid, int dx, int dy);

/* Its context is a velocity for every target, by aim_target_index. */
aim_velocity aim_table_shooter(const void *velocities, int dx, int dy);

aim_summary aim_summarise(aim_shooter shooter, const void *context);

#endif
