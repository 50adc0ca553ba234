/* The words that stored files use for the game's numbers. Each list ends with NULL. */
#ifndef REPLAY_NAMES_H
#define REPLAY_NAMES_H

#include "engine/text/text.h"
#include "game/high_scores.h"

#define SCORE_LIMIT 9999999

extern const char *const start_names[];      /* by START_... */
extern const char *const difficulty_names[]; /* by DIFFICULTY_... */
extern const char *const button_names[];     /* by bit of a button_mask */

/* By game_setup.aim: "own", then the methods. */
const char *const *aim_choice_names(void);

uint32_t score_to_number(const score *points);
score score_from_number(uint32_t number);

/* A stage reached: its number, or "cleared" for STAGE_CLEARED. */
extern const char *const reached_names[];

/* "POINTS INITIALS STAGE DIFFICULTY", as replays and the score file write an entry. */
bool high_score_read(text_reader *text, high_score *entry, GError **error);
void high_score_write(GString *out, const high_score *entry);

#endif
