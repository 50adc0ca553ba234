/* What the screens share: their fonts and furniture, and the ways in and out of a run. */
#ifndef SCREENS_PAGE_H
#define SCREENS_PAGE_H

#include "engine/core/asset.h"
#include "engine/core/text.h"
#include "game/game.h"
#include "game/score.h"

enum {
    FONT_ICE = FONT_FIRST,
    FONT_GOLD = FONT_SECOND,
    PAGE_FIRST_TILE = FONT_THIRD + TEXT_FIRST_CHARACTER, /* for a picture beside text */
    PAGE_SOLE_TILE = 1, /* for a picture that has a third to itself */
    PAGE_FIRST_SLOT = 4 /* the sprite slots before it hold the glint */
};

/* Loads the fonts and the glint, and starts a tune. */
void page_open(asset_id tune);

/* A heading across the top and the grid across the bottom, which leave rows 5 to 20 free. */
void page_frame(asset_id heading);

/* Loads a picture into the thirds that it covers, and draws it. For a scene's enter. */
void page_picture(asset_id id, uint8_t column, uint8_t row, uint8_t first_tile);

void page_centre(uint8_t row, uint8_t font, const char *text);

/* In SCORE_DIGITS cells, right-aligned. */
void page_score(uint8_t column, uint8_t row, uint8_t font, const score *points);

/* From where the VDP points; always six cells. */
void page_write_difficulty(uint8_t font, uint8_t difficulty);

/* The whole sprite list of a screen with nothing else to show: a glint that hops along a line. */
void page_glint(uint8_t y);

/* A press of FIRE, unless it comes so early that it was meant for the scene before. */
bool page_skipped(uint8_t after_ticks);

/* Restarts the game as START_... says, with a fresh seed. */
void page_start(uint8_t start);

/* Starts the run again, without its first card. A score that has earned a place takes it, unsigned.
 */
void page_retry(void);

/* Leads to the initials if the run has earned a place, and otherwise to the title. */
void page_leave_run(void);

#endif
