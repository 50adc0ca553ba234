/* Bullets that are sprites: large, few, and moved by the pixel. They obey the same orders as the
 * field's (engine/core/field/volley.h), so a script means the same with either kind. */
#ifndef PLAY_SPRITE_BULLETS_H
#define PLAY_SPRITE_BULLETS_H

#include "game/play/actors.h"

/* What an actor has no room for, by bullet slot. */
typedef struct {
    uint8_t volleys[BULLET_SLOTS]; /* as in an order */
    aim_direction directions[BULLET_SLOTS];
    uint8_t speeds[BULLET_SLOTS];
} sprite_bullets_state;

extern sprite_bullets_state sprite_bullets;

/* These carry out script_order for the running script. `aiming` is for the traits.strength of a
 * bullet that flies along the thread's heading: 0, or how it was aimed, as outwit.h has it. */

/* Adds one with this velocity, unless there is no room or the ship is too near to dodge it. */
void sprite_bullets_add(aim_velocity velocity, uint8_t aiming);

/* Each goes as far as the budget does. If it cannot finish it sets script.retry, and is to be given
 * the same order again. It keeps count in the thread's progress, and in the bytes that it is lent.
 */
void sprite_bullets_fire(uint8_t aiming, uint8_t *fired);
void sprite_bullets_steer(uint8_t *pieces_done);

#endif
