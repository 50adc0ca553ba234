/* Small PNG files for tests. */
#ifndef TESTS_SKETCH_H
#define TESTS_SKETCH_H

#include "engine/tools/assets/image.h"

/* Each pixel is 0xAARRGGBB. */
void sketch_save_pixels(const char *path, int width, int height, uint32_t *pixels);

void sketch_save(const char *path, const image *picture);

/* Paints a run of pixels to the right of x,y, one hexadecimal digit each. */
void sketch_row(image *picture, int x, int y, const char *colours);

/* Fails unless the error's message holds the text. It frees the error. */
void assert_refused(GError **error, const char *text);

#endif
