/* A picture in the VDP's colours, and reading one from a PNG however an editor saved it. */
#ifndef ASSETS_IMAGE_H
#define ASSETS_IMAGE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define IMAGE_FILE_LIMIT ((size_t)8 << 20)
#define IMAGE_NO_KEY 0xFFFFFFFFU

typedef struct {
    int width;
    int height;
    uint8_t pixels[]; /* colour numbers, row by row; COLOUR_CLEAR is transparent */
} image;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(image, g_free)

/* Wholly transparent. */
image *image_new(int width, int height);

/* A sprite or a picture. If it has no transparency, its magenta (#FF00FF) is transparent. */
image *image_load(const char *path, GError **error);

/* A picture of a map's, which may be larger. The colour `key`, as 0xRRGGBB, is transparent. */
image *image_decode(const char *name, GBytes *png, uint32_t key, GError **error);

static inline uint8_t image_at(const image *picture, int x, int y) {
    return picture->pixels[y * picture->width + x];
}

#endif
