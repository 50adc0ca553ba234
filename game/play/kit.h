/* The sprites that every stage has. */
#ifndef PLAY_KIT_H
#define PLAY_KIT_H

#include "engine/core/sprites.h"
#include "game/play/stage_format.h"

#define PATTERN(slot) ((uint8_t)((slot)*SPRITE_PATTERN_STEP))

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
    uint8_t colours[KIT_SHEETS]; /* as they were drawn */
    uint8_t ship_trim;
} kit_state;

extern kit_state kit;

/* For a scene's enter. */
void kit_load(void);

#endif
