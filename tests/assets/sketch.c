#include "tests/assets/sketch.h"

#include "engine/chips/vdp.h"
#include "tests/support/scratch.h"

#include <SDL_image.h>

void sketch_save_pixels(const char *path, int width, int height, uint32_t *pixels) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4,
                                                              SDL_PIXELFORMAT_ARGB8888);
    assert_int_equal(IMG_SavePNG(surface, path), 0);
    SDL_FreeSurface(surface);
}

void sketch_save(const char *path, const image *picture) {
    int count = picture->width * picture->height;
    g_autofree uint32_t *pixels = g_new0(uint32_t, (size_t)count);
    for (int i = 0; i < count; i++) {
        if (picture->pixels[i]) {
            pixels[i] = 0xFF000000U | vdp_rgb(picture->pixels[i]);
        }
    }
    sketch_save_pixels(path, picture->width, picture->height, pixels);
}

void sketch_row(image *picture, int x, int y, const char *colours) {
    for (; *colours; colours++) {
        picture->pixels[y * picture->width + x++] = (uint8_t)g_ascii_xdigit_value(*colours);
    }
}

void assert_refused(GError **error, const char *text) {
    assert_contains(*error ? (*error)->message : "(accepted)", text);
    g_clear_error(error);
}
