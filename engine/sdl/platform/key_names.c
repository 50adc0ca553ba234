#include "engine/sdl/platform/key_names.h"

#include <glib.h>

SDL_Scancode key_from_name(const char *name) {
    /* SDL ignores the case of ASCII letters only, and knows an accented one as one character. */
    g_autofree char *lower = g_utf8_strdown(name, -1);
    g_autofree char *composed = g_utf8_normalize(lower, -1, G_NORMALIZE_DEFAULT_COMPOSE);
    SDL_Keycode label = SDL_GetKeyFromName(composed);
    SDL_Scancode key = label == SDLK_UNKNOWN ? SDL_SCANCODE_UNKNOWN : SDL_GetScancodeFromKey(label);
    return key == SDL_SCANCODE_UNKNOWN ? SDL_GetScancodeFromName(name) : key;
}

/* The US name comes first because it still means something after a switch of layout. */
const char *key_name(SDL_Scancode key) {
    if (key_from_name(SDL_GetScancodeName(key)) == key) {
        return SDL_GetScancodeName(key);
    }
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return key_from_name(label) == key ? label : "";
}

const char *key_label(SDL_Scancode key) {
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return *label ? label : SDL_GetScancodeName(key);
}
