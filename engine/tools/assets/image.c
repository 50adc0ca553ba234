#include "engine/tools/assets/image.h"

image *image_new(int width, int height) {
    image *picture = g_malloc0(sizeof(image) + (size_t)width * (size_t)height);
    picture->width = width;
    picture->height = height;
    return picture;
}
