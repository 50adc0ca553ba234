/* Replays of the ace's play, as buttons only. Where it dies, it goes back and tries again. */
#ifndef PILOT_RECORD_H
#define PILOT_RECORD_H

#include "engine/replay/replay.h"
#include "game/game.h"

/* From the title, through all stages and the ending, to the screen after it. NULL, with an error,
 * if some place kills it on every try, or a stage never ends. */
replay *record_game(uint8_t difficulty, uint8_t ship, GError **error);

/* The same for a run or a practice that `setup` starts. */
replay *record_run(const game_setup_state *setup, GError **error);

/* For the attract mode, with the setup of the demo that the game has now. */
replay *record_demo(GError **error);

#endif
