/* Works the screens as a player does, and reads them back from the VDP. */
#ifndef SCREENS_DRIVER_H
#define SCREENS_DRIVER_H

#include "engine/host/machine.h"
#include "game/run.h"
#include "game/scene.h"
#include "tests/unit.h"

#define SECONDS(count) ((count) * 60)

void power_on(uint8_t start, uint8_t stage);

/* Enters a scene as the one before it would. */
void go_to(uint8_t next);

void hold(button_mask down, int ticks);

/* One tick down and one tick up. */
void tap(button_mask down);

/* Returns the ticks that the scene lasted, and fails if they are more than limit. */
int hold_until_scene_ends(button_mask down, int limit);

/* Whether some row shows the text, in either font. */
bool screen_shows(const char *text);

score score_of(uint32_t points);

#endif
