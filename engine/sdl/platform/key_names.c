#include "engine/sdl/platform/key_names.h"

SDL_Scancode key_from_name(const char *name) {
    SDL_Keycode label = SDL_GetKeyFromName(name);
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
