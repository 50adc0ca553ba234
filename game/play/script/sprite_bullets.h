/* Bullets that are sprites: large, few, and moved by the pixel. They obey the same orders as the
 * field's (engine/core/field/volley.h), so a script means the same with either kind. */
#ifndef PLAY_SPRITE_BULLETS_H
#define PLAY_SPRITE_BULLETS_H

#include "engine/core/field/volley.h"
#include "game/play/actors.h"

/* What an actor has no room for, by bullet slot. */
typedef struct {
    uint8_t volleys[BULLET_SLOTS]; /* as in an order */
    aim_direction directions[BULLET_SLOTS];
    uint8_t speeds[BULLET_SLOTS];
} sprite_bullets_state;

extern sprite_bullets_state sprite_bullets;

/* How a bullet was aimed at the ship, for its traits.strength: outwit.h has the values. */
typedef struct {
    uint8_t aiming;          /* or 0 */
    aim_direction direction; /* of a fire order's bullets, only one that flies this way is aimed */
} bullet_intent;

/* Adds one at the order's place, unless there is no room or the ship is too near to dodge it. */
void sprite_bullets_add(const volley_order *order, aim_velocity velocity, uint8_t aiming);

/* Each carries out an order as far as the budget goes, and returns whether it is done. If not, it
 * is to be given the same order again. What it is given beside that keeps count, from 0 and back to
 * 0. */
bool sprite_bullets_fire(const volley_order *order, const bullet_intent *intent, uint8_t *fired);
bool sprite_bullets_steer(const volley_order *order, uint8_t *slots_done, uint8_t *pieces_done);

#endif
