/* Makes a stranger's PNG safe to decode: its size is known, and nothing in it unpacks to more. */
#ifndef ASSETS_PNG_H
#define ASSETS_PNG_H

#include <glib.h>
#include <stdbool.h>

enum {
    PNG_SIDE_LIMIT = 4096
};

/* From the header; false if it is not a PNG. */
bool png_size(GBytes *file, size_t *width, size_t *height);

/* The same picture without its comments, profiles and other extras. `name` is for messages. */
GBytes *png_bare(const char *name, GBytes *file, size_t pixel_limit, GError **error);

#endif
