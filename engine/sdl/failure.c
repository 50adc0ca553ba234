#include "engine/sdl/failure.h"

#include <SDL.h>

bool failure_from_sdl(GError **error, const char *what) {
    g_set_error(error, g_quark_from_static_string("sdl"), 0, "%s: %s", what, SDL_GetError());
    return false;
}
