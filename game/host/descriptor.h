/* Theta Wing, as the engine sees it. */
#ifndef GAME_HOST_DESCRIPTOR_H
#define GAME_HOST_DESCRIPTOR_H

#include "engine/descriptor/descriptor.h"
#include "game/game.h"
#include "game/high_scores.h"
#include "game/host/words.h"

extern const game_descriptor thetawing;

uint32_t score_to_number(const score *points);
score score_from_number(uint32_t number);

/* A replay holds the setup and the high scores as bytes. These give them their types. */
#define SETUP_OF(replay) ((game_setup_state *)(replay)->setup)
#define HIGH_SCORES_OF(replay) ((high_score *)(replay)->high_scores)

#endif
