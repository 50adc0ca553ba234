/* Saves pictures as PNG files, atomically. It needs no display and no SDL_Init. */
#ifndef SDL_PNG_H
#define SDL_PNG_H

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

bool png_save_surface(SDL_Surface *surface, const char *path, GError **error);

/* pixels: rows of colour indices, with no gap between them. palette: 0xRRGGBB for each. */
bool png_save_indexed(const uint8_t *pixels, int width, int height, const uint32_t *palette,
                      int colour_count, const char *path, GError **error);

#endif
