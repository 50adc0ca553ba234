/* The game's fields and high scores as text, for replays and the score file. */
#ifndef REPLAY_FIELDS_H
#define REPLAY_FIELDS_H

#include "engine/replay/spell.h"
#include "engine/text/text.h"

/* Takes the line's next word as the member's value, into the struct at `holder`. */
bool field_read(text_reader *text, const game_field *member, void *holder, GError **error);

/* "POINTS INITIALS DETAIL...". */
bool score_entry_read(text_reader *text, void *entry, GError **error);

/* For spell.h, which writes them. */
text_sink string_sink(GString *out);

/* The highest score that the table can hold. */
int score_limit(void);

#endif
