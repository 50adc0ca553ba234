/* SDL's errors as GErrors. */
#ifndef SDL_FAILURE_H
#define SDL_FAILURE_H

#include <glib.h>
#include <stdbool.h>

/* Sets error to "what: SDL's last message", and returns false. */
bool failure_from_sdl(GError **error, const char *what);

#endif
