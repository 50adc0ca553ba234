/* Where the boss's picture is: it is the field's cover (engine/core/field/cover.h). */
#ifndef PLAY_BOSS_PICTURE_H
#define PLAY_BOSS_PICTURE_H

#include "engine/core/field/cover.h"

/* The pixel at its centre. */
uint8_t boss_x(void);
uint8_t boss_y(void);

/* Moves it one cell towards the boss's body, and carries the parts along. Call it before the
 * enemies move, at most once in BOSS_FOLLOW_PERIOD ticks. */
#define BOSS_FOLLOW_PERIOD 4
void boss_follow_body(void);

#endif
