#include "engine/sdl/png.h"

#include "engine/sdl/failure.h"
#include "engine/text/file.h"

#include <SDL_image.h>

static size_t append_bytes(SDL_RWops *stream, const void *bytes, size_t size, size_t count) {
    g_byte_array_append(stream->hidden.unknown.data1, bytes, (guint)(size * count));
    return count;
}

bool png_save_surface(SDL_Surface *surface, const char *path, GError **error) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    SDL_RWops stream = {.write = append_bytes, .hidden.unknown.data1 = bytes};
    if (!surface || IMG_SavePNG_RW(surface, &stream, SDL_FALSE) != 0) {
        return failure_from_sdl(error, path);
    }
    return file_write(path, bytes->data, bytes->len, error);
}

bool png_save_indexed(const uint8_t *pixels, int width, int height, const uint32_t *palette,
                      int colour_count, const char *path, GError **error) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 8,
                                                              width, SDL_PIXELFORMAT_INDEX8);
    for (int i = 0; surface && i < colour_count; i++) {
        SDL_Color colour = {(Uint8)(palette[i] >> 16), (Uint8)(palette[i] >> 8), (Uint8)palette[i],
                            SDL_ALPHA_OPAQUE};
        SDL_SetPaletteColors(surface->format->palette, &colour, i, 1);
    }
    bool saved = png_save_surface(surface, path, error);
    SDL_FreeSurface(surface);
    return saved;
}
