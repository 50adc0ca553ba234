/* The ships that the player chooses from. Each has a forward gun and an aimed weapon of its own.
 * At equal levels, with every shot on target, all three do nearly the same damage in a second. */
#ifndef GAME_SHIPS_H
#define GAME_SHIPS_H

#include "engine/core/asset.h"

/* Numbers are stored in replays. */
enum {
    SHIP_THETA, /* radar: a dart flies at an enemy, wherever it is */
    SHIP_DELTA, /* ratio: a fan of three pellets, ahead only, that all hit from close by */
    SHIP_SIGMA, /* homing: missiles curl round after an enemy */
    SHIP_COUNT
};

/* What the pick-ups raise. */
enum {
    WEAPON_FORWARD, /* the forward gun's damage; from level 1 */
    WEAPON_RATE,    /* how often the aimed weapon fires; from level 0 */
    WEAPON_MIGHT,   /* its damage; from level 0 */
    WEAPON_COUNT
};

#define WEAPON_TOP_LEVEL 3

/* 8.8 pixels a tick on each axis. */
typedef struct {
    int16_t straight;
    int16_t diagonal;
} ship_speed;

typedef struct {
    ship_speed fast;
    ship_speed slow;
    asset_id hull_sheet;
    asset_id forward_sheet;
    asset_id aimed_sheet;
    uint8_t forward_reload; /* ticks */
    uint8_t forward_damage; /* at level 0: each level adds 1 */
    uint8_t aimed_shots;    /* in a row, before it reloads */
    uint8_t aimed_reloads[WEAPON_TOP_LEVEL + 1];
    uint8_t aimed_damages[WEAPON_TOP_LEVEL + 1];
} ship_model;

/* A copy, because the table is in a bank of its own. */
void ships_describe(uint8_t ship, ship_model *model);

#endif
