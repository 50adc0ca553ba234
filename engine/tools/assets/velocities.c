#include "engine/tools/assets/velocities.h"

#include "engine/core/hardware.h"

enum {
    DIRECTIONS = 256
};

typedef struct {
    uint8_t low[DIRECTIONS];
    uint8_t high[DIRECTIONS];
} velocity_row;

G_STATIC_ASSERT(VELOCITY_BANK_SPEEDS * sizeof(velocity_row) == HW_BANK_SIZE);

void velocities_add(asset_pack *pack, uint8_t banks[VELOCITY_BANKS]) {
    for (int bank = 0; bank < VELOCITY_BANKS; bank++) {
        velocity_row rows[VELOCITY_BANK_SPEEDS];
        for (int row = 0; row < VELOCITY_BANK_SPEEDS; row++) {
            int speed = 1 + bank % 2 * VELOCITY_BANK_SPEEDS + row;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                uint16_t vx = (uint16_t)AIM_VX((bank < 2 ? aim_polar : aim_square_fine)(
                    (aim_direction)direction, (uint8_t)(speed * FIELD_PICTURE_TICKS)));
                rows[row].low[direction] = (uint8_t)vx;
                rows[row].high[direction] = (uint8_t)(vx >> 8);
            }
        }
        banks[bank] = (uint8_t)(pack_add(pack, rows, sizeof rows) >> 8);
    }
}
