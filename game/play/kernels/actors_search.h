/* Searches of the actors, which code in any bank may make. */
#ifndef PLAY_ACTORS_SEARCH_H
#define PLAY_ACTORS_SEARCH_H

#include "game/play/actors.h"

/* The first free slot of a range of at least one, or NULL. */
actor *actors_find_free(uint8_t first, uint8_t count);

/* The strength of all that are vital. */
uint16_t actors_vital_strength(void);

#endif
