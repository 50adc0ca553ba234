/* What every game defines, as every C program defines main. The cartridge's start-up calls these
 * two; the other machines find them in the game's descriptor. */
#ifndef CORE_ENTRY_H
#define CORE_ENTRY_H

#include "engine/core/buttons.h"

#define TICKS_PER_SECOND 60

/* Power-on. All variables are zero, but for the game's setup, which a replay may have filled in. */
void game_boot(void);

/* Runs the rules, waits for the vertical blank with hw_wait_frame, and shows the result. */
void game_tick(button_mask down);

#endif
