/* The game's use of the field (engine/core/field/field.h): its looks, and paying for its work. */
#ifndef PLAY_TILE_BULLETS_H
#define PLAY_TILE_BULLETS_H

#include "engine/core/field/field.h"

/* The first look is the method's, and the second contrasts with it and with the sky. */
void tile_bullets_dress(uint8_t method);

/* These add the field's own count of cycles to the last payment. The ship is its target. */
void tile_bullets_tick(uint16_t spare);
void tile_bullets_present(void);

/* In place of a tick for which there is no time: sets field.touch from the lens, which holds every
 * bullet that the ship can have reached. */
void tile_bullets_feel(void);

/* Fires, steers and loads with the budget's spare cycles, less `kept`. */
void tile_bullets_work(uint16_t kept);

#define tile_bullets_draw_lens() field_draw_lens()

#endif
