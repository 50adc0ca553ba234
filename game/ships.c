#include "game/ships.h"

#include "asset_ids.h"
#include "game/rules.h"

#include <string.h>

/* From 1/16 pixel a tick. A diagonal is 181/256 on each axis, so that it is no faster. */
#define SPEED(speed) {(speed) * 16, (speed) * 181 / 16}

static const ship_model models[SHIP_COUNT] = {
    [SHIP_THETA] = {.fast = SPEED(SHIP_SPEED),
                    .slow = SPEED(SHIP_SLOW_SPEED),
                    .hull_sheet = ASSET_SPRITE_SHIP,
                    .forward_sheet = ASSET_SPRITE_SHOT,
                    .aimed_sheet = ASSET_SPRITE_DART,
                    .forward_reload = 7,
                    .forward_damage = 1,
                    .aimed_shots = 1,
                    .aimed_reloads = {36, 26, 20, 16},
                    .aimed_damages = {2, 3, 4, 5}},
    [SHIP_DELTA] = {.fast = SPEED(SHIP_TOP_SPEED),
                    .slow = SPEED(SHIP_SLOW_SPEED),
                    .hull_sheet = ASSET_SPRITE_DELTA,
                    .forward_sheet = ASSET_SPRITE_DELTA_SHOT,
                    .aimed_sheet = ASSET_SPRITE_DELTA_PELLET,
                    .forward_reload = 9,
                    .forward_damage = 1,
                    .aimed_shots = 3,
                    .aimed_reloads = {47, 39, 33, 30},
                    .aimed_damages = {2, 3, 4, 5}},
    [SHIP_SIGMA] = {.fast = SPEED(SHIP_LEAST_SPEED),
                    .slow = SPEED(SHIP_SLOW_SPEED),
                    .hull_sheet = ASSET_SPRITE_SIGMA,
                    .forward_sheet = ASSET_SPRITE_SIGMA_SHOT,
                    .aimed_sheet = ASSET_SPRITE_DART, /* unused: every stage has the missile */
                    .forward_reload = 13,
                    .forward_damage = 2,
                    .aimed_shots = 1,
                    .aimed_reloads = {36, 27, 23, 20},
                    .aimed_damages = {4, 6, 8, 10}},
};

void ships_describe(uint8_t ship, ship_model *model) {
    memcpy(model, &models[ship], sizeof *model);
}
