/* The phases of any stage's boss and mid-boss, for the menus. Both functions map banks. */
#ifndef PLAY_PHASES_H
#define PLAY_PHASES_H

#include "game/play/stage_format.h"

uint8_t phases_count(uint8_t stage, bool midboss);

/* `phase` counts from 1. The name is in capitals, and empty if the phase has none. */
void phases_name(uint8_t stage, bool midboss, uint8_t phase, char name[PHASE_NAME_SIZE]);

#endif
