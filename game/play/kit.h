/* What every stage has: the player's ship, and the sprites that are not the stage's own. */
#ifndef PLAY_KIT_H
#define PLAY_KIT_H

#include "engine/core/sprites.h"
#include "game/play/stage_format.h"
#include "game/ships.h"

#define PATTERN(slot) ((uint8_t)((slot) * SPRITE_PATTERN_STEP))

enum {
    KIT_SHIP,
    KIT_SHOT,
    KIT_DART,
    KIT_MISSILE,
    KIT_EXPLOSION,
    KIT_PICKUP,
    KIT_BULLETS,
    KIT_SHEETS
};

typedef struct {
    ship_model ship;
    uint8_t colours[KIT_SHEETS]; /* as they were drawn */
    uint8_t ship_trim;           /* the ship's second colour */
} kit_state;

extern kit_state kit;

/* Loads the ship that game_setup names, and the rest. For a scene's enter. */
void kit_load(void);

#endif
