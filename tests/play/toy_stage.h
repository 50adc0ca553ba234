/* Plays a test's own waves in the real game, in place of stage 1. */
#ifndef TESTS_TOY_STAGE_H
#define TESTS_TOY_STAGE_H

#include "engine/host/machine.h"
#include "game/game.h"
#include "game/play/actors.h"
#include "tests/unit.h"

#define TOY_LIVES 3

/* `waves` goes between the stage line, whose method is ratio, and the boss line; `phases` follows
 * that. With no phases the boss has a plain one. The first tick of play is next. */
void toy_begin(const char *waves, const char *phases);

/* The same with any setup, and with all the lines after the stage's and the dummy's. */
void toy_begin_as(game_setup_state setup, const char *lines);

/* toy_begin, and on to the first tick of the first phase. */
void toy_begin_boss(const char *phases);

void toy_hold(button_mask down, int ticks);
void toy_put_ship(uint8_t x, uint8_t y);

int toy_count(uint8_t role);

/* The live actor with this role that has `index` others before it. Fails if there is none. */
actor *toy_find(uint8_t role, int index);

/* What the status line's tiles show, read back from VRAM against the font. */
const char *toy_status_line(void);

#endif
