/* Any bytes as a Tiled map give a picture that the scenery compiler can take, or a message. */
#include "engine/tools/assets/scenery/tiled.h"
#include "engine/core/video.h"
#include "tests/fuzz/fuzz.h"

/* Every tileset has this picture: reading PNG files is SDL2_image's work. */
image *image_decode(const char *name, GBytes *png, uint32_t key, GError **error) {
    (void)name;
    (void)png;
    (void)key;
    (void)error;
    image *sheet = image_new(130, 67);
    sheet->pixels[0] = COLOUR_WHITE;
    return sheet;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(json_file) map = json_parse(NULL, "input", bytes, &error);
    g_autoptr(image) picture = map ? tiled_draw(map, &error) : NULL;
    if (picture) {
        g_assert_cmpint(picture->width, ==, SCREEN_WIDTH);
        g_assert_cmpint(picture->height % 8, ==, 0);
        g_assert_true(picture->height >= SCREEN_HEIGHT && picture->height <= TILED_HEIGHT_LIMIT);
    } else {
        g_assert_true(g_str_has_prefix(error->message, "input:"));
    }
    return 0;
}
