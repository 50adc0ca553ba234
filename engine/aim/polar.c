/* Velocities that end on a circle. The sine comes ready multiplied by each digit of the speed,
 * whole pixels and sixteenths, so a Z80 adds two entries instead of multiplying. */
#include "fold.h"

#include "aim_tables/sine_pixels.h"
#include "aim_tables/sine_sixteenths.h"

#define ROW AIM_DOWN /* entries for one digit: angles 1 to 63, with angle 64 in place of 0 */

static int16_t scaled_sine(uint8_t angle, uint8_t speed) {
    if (angle == 0) {
        return 0;
    }
    angle %= ROW;
    uint8_t pixels = speed / (uint8_t)AIM_PIXEL;
    uint8_t sixteenths = speed % (uint8_t)AIM_PIXEL;
    return (int16_t)(sine_pixels[pixels * ROW + angle] + sine_sixteenths[sixteenths * ROW + angle]);
}

aim_velocity aim_polar(aim_direction direction, uint8_t speed) AIM_CALL {
    uint8_t angle = direction % AIM_DOWN;
    return aim_rotate(direction, scaled_sine((uint8_t)(AIM_DOWN - angle), speed),
                      scaled_sine(angle, speed));
}

aim_velocity aim_lanes(aim_direction direction, uint8_t speed) AIM_CALL {
    return aim_polar((aim_direction)((direction + AIM_LANE / 2) & -AIM_LANE), speed);
}
