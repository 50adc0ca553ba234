/* The pack, PNG colours, sprites and pictures. */
#include "engine/core/hardware.h"
#include "engine/core/video.h"
#include "engine/tools/assets/picture.h"
#include "engine/tools/assets/sprite.h"
#include "tests/assets/sketch.h"
#include "tests/support/scratch.h"

#include <string.h>
#include <zlib.h>

static void assert_compiles_to(asset_compiler *compile, const image *picture,
                               const uint8_t *expected, size_t size) {
    g_autoptr(asset_pack) pack = pack_new();
    asset_handle handle = 0;
    sketch_save("a.png", picture);
    assert_true(compile(pack, "a.png", &handle, NULL));
    assert_memory_equal(pack_bytes(pack, handle), expected, size);
}

static void assert_art_refused(asset_compiler *compile, const image *picture, const char *text) {
    g_autoptr(asset_pack) pack = pack_new();
    GError *error = NULL;
    asset_handle handle = 0;
    sketch_save("a.png", picture);
    assert_false(compile(pack, "a.png", &handle, &error));
    assert_refused(&error, text);
}

static void the_directory_leads_to_each_named_block(void **state) {
    (void)state;
    g_autoptr(asset_pack) pack = pack_new();
    static uint8_t large[HW_BANK_SIZE] = {7};
    asset_handle whole = pack_add(pack, large, sizeof large);
    assert_true(pack_name(pack, "boss", "data/Big ship.png", whole, NULL));
    assert_true(pack_name(pack, "sprite", "x-1.png", pack_add(pack, "abc", 3), NULL));
    assert_int_equal(pack_add(pack, large, sizeof large), whole);
    assert_int_equal(pack_find(pack, "sprite", "X_1"), 2);

    g_autoptr(GBytes) banks = pack_image(pack, NULL);
    const uint8_t *bytes = g_bytes_get_data(banks, NULL);
    const uint8_t directory[] = {0, 0, 0, ASSET_FIRST_BANK + 1, 16, ASSET_FIRST_BANK};
    assert_int_equal(g_bytes_get_size(banks), 2 * HW_BANK_SIZE);
    assert_memory_equal(bytes, directory, sizeof directory);
    assert_memory_equal(bytes + 16 * ASSET_ALIGNMENT, "abc", 3);
    assert_int_equal(bytes[HW_BANK_SIZE], 7);
    g_autofree char *header = pack_header(pack);
    assert_non_null(strstr(header, "#define ASSET_BOSS_BIG_SHIP 1\n#define ASSET_SPRITE_X_1 2\n"));
}

static void names_that_would_spoil_the_header_are_refused(void **state) {
    (void)state;
    g_autoptr(asset_pack) pack = pack_new();
    GError *error = NULL;
    assert_true(pack_name(pack, "sprite", "a-b.png", 1, NULL));
    pack_name(pack, "sprite", "A_B.png", 1, &error);
    assert_refused(&error, "A_B.png: another file is already ASSET_SPRITE_A_B");
    pack_name(pack, "sprite", "ship (copy).png", 1, &error);
    assert_refused(&error, "ship (copy).png: a name may hold only");
    for (int id = 2; id <= ASSET_FIRST_LOCAL; id++) {
        g_autofree char *name = g_strdup_printf("%d.png", id);
        assert_int_equal(pack_name(pack, "sprite", name, 1, &error), id < ASSET_FIRST_LOCAL);
    }
    assert_refused(&error, "208.png: there are more than 207 ");
}

static void assets_beyond_the_mapper_are_refused(void **state) {
    (void)state;
    g_autoptr(asset_pack) pack = pack_new();
    static uint8_t block[HW_BANK_SIZE];
    for (int bank = ASSET_FIRST_BANK; bank <= UINT8_MAX; bank++) {
        block[0] = (uint8_t)bank;
        pack_add(pack, block, sizeof block);
    }
    GError *error = NULL;
    assert_null(pack_image(pack, &error));
    assert_refused(&error, "more than the 1864 KB");
}

static void other_msx_palettes_give_the_same_colours(void **state) {
    (void)state;
    /* Dark red, red, light red, dark green and green, where the palettes overlap most. */
    static uint32_t palettes[][5] = {{0xFFD4524D, 0xFFFC5554, 0xFFFF7978, 0xFF21B03B, 0xFF21C842},
                                     {0xFFB95E51, 0xFFDB6559, 0xFFFF897D, 0xFF3AA241, 0xFF3EB849},
                                     {0xFFB62424, 0xFFFF2424, 0xFFFF6D6D, 0xFF249224, 0xFF24DB24},
                                     {0xFFB02020, 0xFFF82020, 0xFFF86868, 0xFF209020, 0xFF20D820}};
    for (size_t i = 0; i < G_N_ELEMENTS(palettes); i++) {
        sketch_save_pixels("a.png", 5, 1, palettes[i]);
        g_autoptr(image) picture = image_load("a.png", NULL);
        assert_non_null(picture);
        assert_memory_equal(picture->pixels, ((uint8_t[]){6, 8, 9, 12, 2}), 5);
    }
}

static void pixels_that_the_chip_cannot_show_are_refused(void **state) {
    (void)state;
    GError *error = NULL;
    sketch_save_pixels("a.png", 2, 2, (uint32_t[]){0x00FF8000, 0xFF000000, 0xFFFF8000, 0xFFFFFFFF});
    assert_null(image_load("a.png", &error));
    assert_refused(&error, "a.png: #FF8000 at 0,1 is not an MSX colour");
    sketch_save_pixels("a.png", 2, 1, (uint32_t[]){0xFFFFFFFF, 0x80FFFFFF});
    assert_null(image_load("a.png", &error));
    assert_refused(&error, "a.png: a partly transparent pixel at 1,0");
}

static void files_that_are_not_usable_pngs_are_refused(void **state) {
    (void)state;
    static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\0\0\1";
    static const struct {
        const char *bytes;
        gssize size;
        const char *message;
    } files[] = {{"GIF89a", 6, "a.png: not a PNG file"},
                 {"", 0, "a.png: not a PNG file"},
                 {huge, 12, "a.png: not a PNG file"},
                 {huge, sizeof huge, "a.png: 65536x1 pixels; the limit is 4096"}};
    GError *error = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        assert_true(g_file_set_contents("a.png", files[i].bytes, files[i].size, NULL));
        assert_null(image_load("a.png", &error));
        assert_refused(&error, files[i].message);
    }
}

static void magenta_is_the_background_of_a_picture_with_no_transparency(void **state) {
    (void)state;
    uint32_t pixels[] = {0xFFFF00FF, 0xFFFFFFFF, 0xFF000000};
    sketch_save_pixels("a.png", 3, 1, pixels);
    g_autoptr(image) picture = image_load("a.png", NULL);
    assert_memory_equal(picture->pixels, ((uint8_t[]){COLOUR_CLEAR, COLOUR_WHITE, COLOUR_BLACK}),
                        3);

    pixels[2] = 0;
    sketch_save_pixels("a.png", 3, 1, pixels);
    GError *error = NULL;
    assert_null(image_load("a.png", &error));
    assert_refused(&error, "a.png: #FF00FF at 0,0 is not an MSX colour; it is the background only");
}

static void a_sprite_that_its_author_cannot_have_meant_is_refused(void **state) {
    (void)state;
    g_autoptr(image) doubled = image_new(64, 32);
    sketch_row(doubled, 6, 8, "FFFF");
    sketch_row(doubled, 6, 9, "FFFF");
    assert_art_refused(sprite_compile, doubled,
                       "a.png: 64x32 pixels, each drawn 2 times its size; export it at 32x16");

    g_autoptr(image) on_black = image_new(16, 16);
    memset(on_black->pixels, COLOUR_BLACK, 16 * 16);
    sketch_row(on_black, 6, 8, "FFF");
    assert_art_refused(sprite_compile, on_black, "a.png: no pixel is transparent");
}

static void add_chunk(GByteArray *png, const char *type, const guint8 *bytes, guint32 size) {
    guint32 length = GUINT32_TO_BE(size);
    g_byte_array_append(png, (const guint8 *)&length, sizeof length);
    guint start = png->len;
    g_byte_array_append(g_byte_array_append(png, (const guint8 *)type, 4), bytes, size);
    guint32 sum = GUINT32_TO_BE((guint32)crc32(0, png->data + start, size + 4));
    g_byte_array_append(png, (const guint8 *)&sum, sizeof sum);
}

static void a_png_that_unpacks_to_more_than_its_size_is_refused(void **state) {
    (void)state;
    static const guint8 one_grey_pixel[] = {0, 0, 0, 1, 0, 0, 0, 1, 8, 0, 0, 0, 0};
    static guint8 zeros[MEBIBYTE];
    guint8 packed[4 * KIBIBYTE];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, sizeof zeros), Z_OK);
    g_autoptr(GByteArray) png = g_byte_array_new();
    g_byte_array_append(png, (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
    add_chunk(png, "IHDR", one_grey_pixel, sizeof one_grey_pixel);
    add_chunk(png, "IDAT", packed, (guint32)size);
    add_chunk(png, "IEND", zeros, 0);
    assert_true(file_write("a.png", png->data, png->len, NULL));
    GError *error = NULL;
    assert_null(image_load("a.png", &error));
    assert_refused(&error, "a.png: holds more data than its 1x1 pixels");
}

static void a_sprite_becomes_layers_of_frames_in_the_chips_order(void **state) {
    (void)state;
    g_autoptr(image) strip = image_new(32, 16);
    sketch_row(strip, 0, 0, "F");
    sketch_row(strip, 6, 15, "444");
    sketch_row(strip, 31, 2, "4");
    const uint8_t expected[4 + 4 * 32] = {
        2, 2, 4, 15, [4 + 15] = 0x03, [4 + 31] = 0x80, [4 + 32 + 18] = 0x01, [4 + 64] = 0x80};
    assert_compiles_to(sprite_compile, strip, expected, sizeof expected);
}

static void sprites_that_break_a_rule_are_refused(void **state) {
    (void)state;
    g_autoptr(image) odd = image_new(24, 16);
    assert_art_refused(sprite_compile, odd, "24x16 pixels is not a whole number of 16x16 frames");
    g_autoptr(image) strip = image_new(33 * 16, 16);
    assert_art_refused(sprite_compile, strip, "every pixel is transparent");
    sketch_row(strip, 0, 0, "12");
    assert_art_refused(sprite_compile, strip, "66 patterns");
    sketch_row(strip, 20, 9, "7");
    assert_art_refused(sprite_compile, strip, "a third colour at 20,9: cyan after black and green");
}

static void a_picture_stores_each_tile_once_and_no_clear_one(void **state) {
    (void)state;
    g_autoptr(image) picture = image_new(24, 8);
    for (int x = 0; x <= 16; x += 16) {
        sketch_row(picture, x, 0, "F444444F");
        sketch_row(picture, x, 1, "00220000");
    }
    const uint8_t expected[6 + 16] = {3, 1, 1, 1, 0, 1, 0x81, 0x30, [6 + 8] = 0xF4, 0x20};
    assert_compiles_to(picture_compile, picture, expected, sizeof expected);
}

static void pictures_that_break_a_rule_are_refused(void **state) {
    (void)state;
    g_autoptr(image) odd = image_new(12, 8);
    assert_art_refused(picture_compile, odd, "12x8 pixels is not a whole number of 8x8 tiles");
    g_autoptr(image) wide = image_new(264, 8);
    assert_art_refused(picture_compile, wide, "264x8 pixels is larger than");
    g_autoptr(image) too_many_rows = image_new(8, 2048);
    assert_art_refused(picture_compile, too_many_rows, "larger than the limit of 256x2040");
    g_autoptr(image) tall = image_new(256, 1104);
    for (int cell = 0; cell < 236; cell++) {
        sketch_row(tall, cell % 32 * 8 + cell % 8, cell / 32 * 8 + cell / 8 % 4, "1");
        sketch_row(tall, cell % 32 * 8 + cell / 32, cell / 32 * 8 + 7, "1");
    }
    assert_art_refused(picture_compile, tall, "236 different tiles need 8195 bytes; 8192 fit");

    g_autoptr(image) picture = image_new(256, 64);
    for (int cell = 0; cell < 256; cell++) {
        sketch_row(picture, cell % 32 * 8 + cell % 8, cell / 32 * 8 + cell / 8 % 4, "1");
        sketch_row(picture, cell % 32 * 8 + cell / 32, cell / 32 * 8 + 7, "1");
    }
    assert_art_refused(picture_compile, picture,
                       "more than 255 different tiles, from the one at 248,56");
    sketch_row(picture, 40, 16, "44446600");
    assert_art_refused(picture_compile, picture, "a.png: three colours in one 8x1 row at 40,16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_directory_leads_to_each_named_block),
        cmocka_unit_test(names_that_would_spoil_the_header_are_refused),
        cmocka_unit_test(assets_beyond_the_mapper_are_refused),
        cmocka_unit_test(other_msx_palettes_give_the_same_colours),
        cmocka_unit_test(pixels_that_the_chip_cannot_show_are_refused),
        cmocka_unit_test(files_that_are_not_usable_pngs_are_refused),
        cmocka_unit_test(magenta_is_the_background_of_a_picture_with_no_transparency),
        cmocka_unit_test(a_sprite_that_its_author_cannot_have_meant_is_refused),
        cmocka_unit_test(a_png_that_unpacks_to_more_than_its_size_is_refused),
        cmocka_unit_test(a_sprite_becomes_layers_of_frames_in_the_chips_order),
        cmocka_unit_test(sprites_that_break_a_rule_are_refused),
        cmocka_unit_test(a_picture_stores_each_tile_once_and_no_clear_one),
        cmocka_unit_test(pictures_that_break_a_rule_are_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_end);
}
