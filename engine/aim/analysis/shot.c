#include "engine/aim/analysis/shot.h"

#include "engine/aim/analysis/numbers.h"

#include "engine/aim/analysis/grid.h"

#include <stdlib.h>

#define GOLDEN_RATIO_HASH 0x9E3779B1U
/* A miss of exactly the radius is common, and must not turn on the last bit of a square root. */
#define HIT_TOLERANCE 1e-9

aim_shot aim_measure(int dx, int dy, aim_velocity velocity) {
    double vx = AIM_VX(velocity) / 256.0;
    double vy = AIM_VY(velocity) / 256.0;
    double along = dx * vx + dy * vy;
    double across = fabs(dx * vy - dy * vx);
    double speed = sqrt(vx * vx + vy * vy);
    return (aim_shot){
        .angle_error = dx == 0 && dy == 0 ? 0
                       : speed == 0       ? 180
                                          : atan2(across, along) * 180 / M_PI,
        .miss = along > 0 ? across / speed : hypot(dx, dy),
        .speed = speed,
    };
}

static uint8_t scramble(int dx, int dy) {
    uint32_t hash = ((uint32_t)dx << 16 ^ (uint16_t)dy) * GOLDEN_RATIO_HASH;
    return (uint8_t)((hash ^ hash >> 15) * GOLDEN_RATIO_HASH >> 24);
}

aim_request aim_target_request(int index) {
    int dx = index % AIM_DOMAIN_WIDTH - AIM_MAX_DX;
    int dy = index / AIM_DOMAIN_WIDTH - AIM_MAX_DY;
    return (aim_request){(int16_t)dx, (int16_t)dy, 0, AIM_REPORT_SPEED, scramble(dx, dy)};
}

aim_velocity aim_sample(uint8_t method, int dx, int dy, uint8_t speed) {
    aim_request request = {(int16_t)dx, (int16_t)dy, method, speed, scramble(dx, dy)};
    return aim_at(&request);
}

aim_velocity aim_method_shooter(const void *method, int dx, int dy) {
    return aim_sample(*(const uint8_t *)method, dx, dy, AIM_REPORT_SPEED);
}

aim_velocity aim_grid_shooter(const void *grid, int dx, int dy) {
    return aim_grid_velocity(grid, aim_grid_direction(grid, dx, dy), AIM_REPORT_SPEED);
}

aim_velocity aim_table_shooter(const void *velocities, int dx, int dy) {
    while (abs(dx) > AIM_MAX_DX || abs(dy) > AIM_MAX_DY) {
        dx /= 2;
        dy /= 2;
    }
    return ((const aim_velocity *)velocities)[aim_target_index(dx, dy)];
}

aim_summary aim_summarise(aim_shooter shooter, const void *context) {
    aim_summary sum = {0};
    int far_targets = 0;
    double slowest = INFINITY;
    double fastest = 0;
    for (int dy = -AIM_MAX_DY; dy <= AIM_MAX_DY; dy++) {
        for (int dx = -AIM_MAX_DX; dx <= AIM_MAX_DX; dx++) {
            aim_shot shot = aim_measure(dx, dy, shooter(context, dx, dy));
            if (dx * dx + dy * dy >= AIM_NEAR * AIM_NEAR) {
                far_targets++;
                sum.mean_error += shot.angle_error;
                sum.worst_error = MAX(sum.worst_error, shot.angle_error);
            }
            sum.mean_miss += shot.miss;
            sum.worst_miss = MAX(sum.worst_miss, shot.miss);
            sum.hit_rate += shot.miss <= AIM_HIT_RADIUS + HIT_TOLERANCE;
            /* A method may well give no velocity for a target on top of the shooter. */
            slowest = shot.speed > 0 ? MIN(slowest, shot.speed) : slowest;
            fastest = MAX(fastest, shot.speed);
        }
    }
    sum.mean_error /= far_targets;
    sum.mean_miss /= AIM_DOMAIN_SIZE;
    sum.hit_rate *= 100.0 / AIM_DOMAIN_SIZE;
    sum.speed_spread = 100 * (fastest / slowest - 1);
    return sum;
}
