#include "engine/tools/assets/image.h"

#include "engine/core/video.h"
#include "engine/text/file.h"
#include "engine/tools/assets/palette.h"
#include "engine/tools/assets/png.h"

#include <SDL_image.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_Surface, SDL_FreeSurface)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_RWops, SDL_RWclose)

#define MAGENTA 0xFF00FFU
#define PICTURE_PIXEL_LIMIT MEBIBYTE

enum {
    ALPHA_SLACK = 8 /* an editor's brush or eraser may leave this much */
};

/* No PNG is RGB565. SDL2_image says so of a grey one with a transparent shade, whose two bytes a
 * pixel are in fact grey and alpha. */
static SDL_Surface *to_rgba(SDL_Surface *stored) {
    SDL_Surface *rgba = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0);
    for (int y = 0; rgba && stored->format->format == SDL_PIXELFORMAT_RGB565 && y < rgba->h; y++) {
        const uint8_t *from = (const uint8_t *)stored->pixels + y * stored->pitch;
        SDL_Color *to = (SDL_Color *)((uint8_t *)rgba->pixels + y * rgba->pitch);
        for (int x = 0; x < rgba->w; x++, from += 2) {
            to[x] = (SDL_Color){from[0], from[0], from[0], from[1]};
        }
    }
    return rgba;
}

static SDL_Surface *decode(const char *path, GBytes *png, size_t pixel_limit, GError **error) {
    g_autoptr(GBytes) bare = png_bare(path, png, pixel_limit, error);
    if (!bare) {
        return NULL;
    }
    g_autoptr(SDL_RWops) file =
        SDL_RWFromConstMem(g_bytes_get_data(bare, NULL), (int)g_bytes_get_size(bare));
    g_autoptr(SDL_Surface) stored = file ? IMG_LoadPNG_RW(file) : NULL;
    SDL_Surface *rgba = stored ? to_rgba(stored) : NULL;
    if (!rgba) {
        file_set_error(error, path, "cannot be read: %s", SDL_GetError());
    }
    return rgba;
}

static SDL_Color pixel_at(const SDL_Surface *rgba, int x, int y) {
    const uint8_t *bytes = (const uint8_t *)rgba->pixels + y * rgba->pitch + x * 4;
    return (SDL_Color){bytes[0], bytes[1], bytes[2], bytes[3]};
}

static uint32_t rgb_of(SDL_Color pixel) {
    return (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b);
}

static bool is_clear(SDL_Color pixel, uint32_t key) {
    return pixel.a <= ALPHA_SLACK || rgb_of(pixel) == key;
}

static bool has_transparency(const SDL_Surface *rgba) {
    for (int y = 0; y < rgba->h; y++) {
        for (int x = 0; x < rgba->w; x++) {
            if (is_clear(pixel_at(rgba, x, y), IMAGE_NO_KEY)) {
                return true;
            }
        }
    }
    return false;
}

static palette_survey survey_colours(const SDL_Surface *rgba, uint32_t key) {
    palette_survey survey = {0};
    for (int y = 0; y < rgba->h && survey.count < PALETTE_SURVEY_LIMIT; y++) {
        for (int x = 0; x < rgba->w; x++) {
            SDL_Color pixel = pixel_at(rgba, x, y);
            if (!is_clear(pixel, key)) {
                palette_note(&survey, rgb_of(pixel));
            }
        }
    }
    return survey;
}

/* `on_magenta` tells the author what to do about magenta that is not the key. */
static image *match_colours(const SDL_Surface *rgba, uint32_t key, const char *on_magenta,
                            const char *path, GError **error) {
    g_autoptr(image) picture = image_new(rgba->w, rgba->h);
    palette_survey survey = survey_colours(rgba, key);
    const palette_entry *palette = palette_choose(&survey);
    for (int y = 0; y < rgba->h; y++) {
        for (int x = 0; x < rgba->w; x++) {
            SDL_Color pixel = pixel_at(rgba, x, y);
            if (is_clear(pixel, key)) {
                continue;
            }
            if (pixel.a < SDL_ALPHA_OPAQUE - ALPHA_SLACK) {
                file_set_error(error, path, "a partly transparent pixel at %d,%d", x, y);
                return NULL;
            }
            uint8_t colour = palette_match(palette, rgb_of(pixel));
            if (colour == COLOUR_CLEAR) {
                file_set_error(error, path, "#%06X at %d,%d is not an MSX colour%s", rgb_of(pixel),
                               x, y, rgb_of(pixel) == MAGENTA ? on_magenta : " (see palette.gpl)");
                return NULL;
            }
            picture->pixels[y * picture->width + x] = colour;
        }
    }
    return g_steal_pointer(&picture);
}

image *image_load(const char *path, GError **error) {
    g_autoptr(GBytes) png = file_read(path, IMAGE_FILE_LIMIT, error);
    g_autoptr(SDL_Surface) rgba = png ? decode(path, png, PICTURE_PIXEL_LIMIT, error) : NULL;
    return rgba ? match_colours(rgba, has_transparency(rgba) ? IMAGE_NO_KEY : MAGENTA,
                                "; it is the background only in a picture with no transparent "
                                "pixel, so use one or the other",
                                path, error)
                : NULL;
}

image *image_decode(const char *name, GBytes *png, uint32_t key, GError **error) {
    g_autoptr(SDL_Surface) rgba = decode(name, png, SIZE_MAX, error);
    return rgba ? match_colours(rgba, key,
                                "; if it is the background, make it the Transparent Color in Tiled",
                                name, error)
                : NULL;
}
