/* A page is a screen of text and pictures. This is what they share: fonts and furniture, menus,
 * and the ways in and out of a run. */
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

enum {
    PAGE_ARROWS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
    PAGE_BACK = BUTTON_BOMB | BUTTON_QUIT,
    PAGE_IDLE_LIMIT = 60 * TICKS_PER_SECOND /* then a menu gives way to the title */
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
void page_write_ship(uint8_t font, uint8_t ship);

/* One step round a ring of choices: forwards if DOWN or RIGHT was just pressed, or else back. */
uint8_t page_next(uint8_t choice, uint8_t count);
uint8_t page_next_difficulty(uint8_t difficulty);

/* The whole sprite list of a screen with nothing else to show: a glint that hops along a line. */
void page_glint(uint8_t y);

/* A press of FIRE, unless it comes so early that it was meant for the scene before. */
bool page_skipped(uint8_t after_ticks);

/* Says where the next start is: a stage from 0, and a phase of its mid-boss or boss from 1, or 0.
 */
void page_choose_place(uint8_t stage, uint8_t midboss, uint8_t phase);

/* Restarts the game as START_... says, with a fresh seed. */
void page_start(uint8_t start);

/* Starts the run again, without its first card. A score that has earned a place takes it, unsigned.
 */
void page_retry(void);

/* Leads to the initials if the run has earned a place, and otherwise to the title. */
void page_leave_run(void);

/* From its first card to its game over or ending; and not in the demo. */
bool page_is_in_a_run(void);

/* For a press of RETRY or QUIT, in any scene. A slip of the finger must not end a run, so they need
 * the pause, or PAUSE held with them. RETRY alone is enough where no score is at stake. */
void page_obey_exit_buttons(void);

#endif
