#include "engine/host/gif.h"
#include "tests/support/scratch.h"

#include <gif_lib.h>

enum {
    WIDTH = 32,
    HEIGHT = 16,
    AREA = WIDTH * HEIGHT
};

static GifFileType *save_and_read(gif_writer *gif) {
    assert_true(gif_save(gif, scratch_path("a.gif"), NULL));
    GifFileType *file = DGifOpenFileName(scratch_path("a.gif"), NULL);
    assert_int_equal(DGifSlurp(file), GIF_OK);
    return file;
}

/* Paints a frame over the canvas, and returns its delay. */
static int paint(GifFileType *file, int frame, uint32_t *canvas) {
    const SavedImage *image = &file->SavedImages[frame];
    const GifImageDesc *box = &image->ImageDesc;
    for (int i = 0; i < box->Width * box->Height; i++) {
        GifColorType rgb = box->ColorMap->Colors[image->RasterBits[i]];
        canvas[(box->Top + i / box->Width) * WIDTH + box->Left + i % box->Width] =
            (uint32_t)(rgb.Red << 16 | rgb.Green << 8 | rgb.Blue);
    }
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(file, frame, &control), GIF_OK);
    return control.DelayTime;
}

static void frames_come_back_exactly_and_keep_time(void **state) {
    (void)state;
    enum {
        FRAMES = 30
    };
    static uint32_t frames[FRAMES][AREA];
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(gif_writer) gif = gif_new(WIDTH, HEIGHT);
    for (int i = 0; i < FRAMES; i++) {
        memcpy(frames[i], frames[MAX(i - 1, 0)], sizeof *frames);
        for (int dots = 0; dots <= i % 4; dots++) {
            frames[i][g_rand_int_range(random, 0, AREA)] = g_rand_int(random) >> 8;
        }
        gif_add_frame(gif, frames[i], 2);
        gif_add_frame(gif, frames[i], 2);
    }
    GifFileType *file = save_and_read(gif);
    assert_int_equal(file->ImageCount, FRAMES);
    assert_int_equal(file->SavedImages[4].ImageDesc.Width, 1);
    uint32_t canvas[AREA];
    int hundredths = 0;
    for (int i = 0; i < FRAMES; i++) {
        hundredths += paint(file, i, canvas);
        assert_memory_equal(canvas, frames[i], sizeof canvas);
    }
    assert_int_equal(hundredths, 200);
    DGifCloseFile(file, NULL);
}

static void past_256_colours_the_rarest_take_the_nearest(void **state) {
    (void)state;
    uint32_t pixels[AREA];
    for (uint32_t i = 0; i < AREA; i++) {
        pixels[i] = i / 2 << 16;
    }
    pixels[1] = 0x800101;
    g_autoptr(gif_writer) gif = gif_new(WIDTH, HEIGHT);
    gif_add_frame(gif, pixels, 2);
    GifFileType *file = save_and_read(gif);
    uint32_t canvas[AREA];
    paint(file, 0, canvas);
    pixels[1] = 0x800000;
    assert_memory_equal(canvas, pixels, sizeof canvas);
    DGifCloseFile(file, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(frames_come_back_exactly_and_keep_time),
        scratch_test(past_256_colours_the_rarest_take_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
