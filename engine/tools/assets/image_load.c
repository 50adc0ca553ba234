#include "engine/tools/assets/image.h"

#include "engine/core/video.h"
#include "engine/text/file.h"
#include "engine/tools/assets/palette.h"

#include <SDL_image.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_Surface, SDL_FreeSurface)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SDL_RWops, SDL_RWclose)

enum {
    PNG_SIZE_OFFSET = 16,
    ALPHA_SLACK = 8 /* an editor's brush or eraser may leave this much */
};

/* Reads the size from the header, so that a huge picture is refused before it is unpacked. */
static bool check_header(SDL_RWops *file, const char *path, GError **error) {
    if (!IMG_isPNG(file)) {
        return file_refuse(error, path, "not a PNG file");
    }
    SDL_RWseek(file, PNG_SIZE_OFFSET, RW_SEEK_SET);
    uint32_t width = SDL_ReadBE32(file);
    uint32_t height = SDL_ReadBE32(file);
    SDL_RWseek(file, 0, RW_SEEK_SET);
    if (width > IMAGE_SIDE_LIMIT || height > IMAGE_SIDE_LIMIT) {
        return file_refuse(error, path, "%ux%u pixels; the limit is %d a side", width, height,
                           IMAGE_SIDE_LIMIT);
    }
    return true;
}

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

static SDL_Surface *decode(const char *path, GError **error) {
    g_autoptr(SDL_RWops) file = SDL_RWFromFile(path, "rb");
    if (file && !check_header(file, path, error)) {
        return NULL;
    }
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

static palette_survey survey_colours(const SDL_Surface *rgba) {
    palette_survey survey = {0};
    for (int y = 0; y < rgba->h; y++) {
        for (int x = 0; x < rgba->w; x++) {
            SDL_Color pixel = pixel_at(rgba, x, y);
            if (pixel.a > ALPHA_SLACK) {
                palette_note(&survey, rgb_of(pixel));
            }
        }
    }
    return survey;
}

static bool match_colours(const SDL_Surface *rgba, image *picture, const char *path,
                          GError **error) {
    palette_survey survey = survey_colours(rgba);
    const palette_entry *palette = palette_choose(&survey);
    for (int y = 0; y < rgba->h; y++) {
        for (int x = 0; x < rgba->w; x++) {
            SDL_Color pixel = pixel_at(rgba, x, y);
            if (pixel.a <= ALPHA_SLACK) {
                continue;
            }
            if (pixel.a < SDL_ALPHA_OPAQUE - ALPHA_SLACK) {
                return file_refuse(error, path, "a partly transparent pixel at %d,%d", x, y);
            }
            uint8_t colour = palette_match(palette, rgb_of(pixel));
            if (colour == COLOUR_CLEAR) {
                return file_refuse(error, path,
                                   "#%06X at %d,%d is not an MSX colour (see palette.gpl)",
                                   rgb_of(pixel), x, y);
            }
            picture->pixels[y * picture->width + x] = colour;
        }
    }
    return true;
}

image *image_load(const char *path, GError **error) {
    g_autoptr(SDL_Surface) rgba = decode(path, error);
    if (!rgba) {
        return NULL;
    }
    g_autoptr(image) picture = image_new(rgba->w, rgba->h);
    return match_colours(rgba, picture, path, error) ? g_steal_pointer(&picture) : NULL;
}
