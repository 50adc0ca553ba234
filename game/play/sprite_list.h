/* The order of a stage's sprites, given that the chip shows only the first four on a line: dangers
 * that are near the ship, the ship, enemies and bullets, and last the shots. */
#ifndef PLAY_SPRITE_LIST_H
#define PLAY_SPRITE_LIST_H

#include "game/play/budget.h"

/* For a stage's enter. */
void sprite_list_open(void);

/* Writes all but the dangers. Bullets and shots move as they are written, which saves the Z80 a
 * second visit to each; everything else must have moved already. */
void sprite_list_fly(void);

/* The same while the game is paused: nothing moves. */
void sprite_list_draw_still(void);

/* After the collisions: whatever hit the ship, the lens, or bullets near it; two at most. Since
 * they go before the ship, the chip can drop neither them nor it. */
void sprite_list_add_dangers(void);

/* The most that it takes. */
#define SPRITE_LIST_DANGER_CYCLES (CYCLES_OF_DANGERS + 2 * CYCLES_OF_PLUS_DANGER)

#endif
