/* A picture in the VDP's colours, and reading one from a PNG however an editor saved it. */
#ifndef ASSETS_IMAGE_H
#define ASSETS_IMAGE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    IMAGE_SIDE_LIMIT = 4096
};

typedef struct {
    int width;
    int height;
    uint8_t pixels[]; /* colour numbers, row by row; COLOUR_CLEAR is transparent */
} image;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(image, g_free)

/* Wholly transparent. */
image *image_new(int width, int height);

image *image_load(const char *path, GError **error);

static inline uint8_t image_at(const image *picture, int x, int y) {
    return picture->pixels[y * picture->width + x];
}

#endif
