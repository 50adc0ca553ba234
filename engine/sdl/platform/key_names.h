/* The names by which settings hold keys, on whatever keyboard layout is in use.
 *
 * A name means the key that bears that label. If the layout has no such key, as a Russian one has
 * no Z, it means the key in that place on a US keyboard. */
#ifndef PLATFORM_KEY_NAMES_H
#define PLATFORM_KEY_NAMES_H

#include <SDL.h>

/* SDL_SCANCODE_UNKNOWN if the name means no key. */
SDL_Scancode key_from_name(const char *name);

/* The name to store for a key, or "" if it has none. It lasts until the next call here. */
const char *key_name(SDL_Scancode key);

/* What is printed on the key. It lasts until the next call here. */
const char *key_label(SDL_Scancode key);

#endif
