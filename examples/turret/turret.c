/* A turret fires at a passing ship: once straight at it, and once with lead. */
#include <thetawing/aim.h>

#include <stdio.h>
#include <stdlib.h>

static int closest_approach(int with_lead) {
    aim_mover ship = {.x = 60 << 8, .y = 160 << 8, .vx = 1 << 8};
    aim_mover bullet = {.x = 128 << 8, .y = 20 << 8};
    aim_request shot = {60 - 128, 160 - 20, AIM_RADAR_FINE, 3 * AIM_PIXEL, 0};
    if (with_lead) {
        aim_lead(&shot, &ship);
    }
    aim_set_velocity(&bullet, aim_at(&shot));

    int closest = 255;
    for (int tick = 0; tick < 60; tick++) {
        aim_move(&ship);
        aim_move(&bullet);
        int gap = (abs(bullet.x - ship.x) + abs(bullet.y - ship.y)) >> 8;
        closest = gap < closest ? gap : closest;
    }
    return closest;
}

int main(void) {
    printf("straight at it: %s\n", closest_approach(0) <= 4 ? "hit" : "miss");
    printf("with lead: %s\n", closest_approach(1) <= 4 ? "hit" : "miss");
    return 0;
}
