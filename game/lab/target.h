/* Where the arena's ship and turret are. */
#ifndef LAB_TARGET_H
#define LAB_TARGET_H

#include "engine/core/buttons.h"

/* Keeps to LAB_MARGIN, and leaves the path as it is. */
void lab_target_put(int16_t x, int16_t y);

/* Moves the ship if it is flown, and otherwise the turret. It works in a pause too. */
void lab_target_steer(button_mask held);

/* Every path closes after 256 ticks. Both leave a flown or still target where it is. */
void lab_target_start_path(void);
void lab_target_follow_path(void);

#endif
