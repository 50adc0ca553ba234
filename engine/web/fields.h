/* Reads a game's fields from words, such as those of a link. A refusal puts its reason. */
#ifndef WEB_FIELDS_H
#define WEB_FIELDS_H

#include "engine/descriptor/words.h"

bool fields_read(const game_field *member, const char *word, void *holder);

/* The same for the field of this name, in a list that ends with {0}. Sets bit n of `given` for
 * field n. Letter case does not matter. */
bool fields_give(const game_field *list, const char *name, const char *word, void *holder,
                 uint32_t *given);

#endif
