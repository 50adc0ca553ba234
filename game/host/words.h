/* How files and command lines spell Theta Wing's numbers. */
#ifndef GAME_HOST_WORDS_H
#define GAME_HOST_WORDS_H

#include "engine/descriptor/words.h"

extern const game_words thetawing_words;

/* By DIFFICULTY_...; ends with NULL. */
extern const char *const difficulty_names[];
extern const char *const ship_names[];

#endif
