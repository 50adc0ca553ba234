#include "tests/kernels/twins.h"

#include "engine/core/sprites.h"
#include "engine/core/video.h"

#define LONG_CASES 400

static uint16_t any_address(void) {
    return (uint16_t)(NEAR(0, VRAM_SIZE >> 8) << 8 | NEAR(0)) % VRAM_SIZE;
}

/* The kernels count in rounds of 256. */
static uint16_t any_length(void) {
    return (uint16_t)(1 + (twins_between(0, TWINS_BUFFER_SIZE / 256 - 1) << 8 | NEAR(0)));
}

static void video_seek_agrees(void **state) {
    (void)state;
    for (int i = 0; i < LONG_CASES; i++) {
        uint16_t address = any_address();
        twins_call("video_seek", (z80_registers){.hl = address});
        video_seek(address);
        twins_assert_agree();
    }
}

static void video_write_agrees(void **state) {
    (void)state;
    uint8_t bytes[TWINS_BUFFER_SIZE];
    for (int i = 0; i < LONG_CASES; i++) {
        uint16_t length = any_length();
        twins_scramble(bytes, length);
        twins_call("video_write", (z80_registers){.hl = twins_lend(bytes, length), .de = length});
        video_write(bytes, length);
        twins_assert_agree_in_picture();
    }
}

static void video_fill_agrees(void **state) {
    (void)state;
    for (int i = 0; i < LONG_CASES; i++) {
        uint8_t byte = NEAR(0);
        uint16_t length = i ? any_length() : VRAM_SIZE;
        twins_call("video_fill", (z80_registers){.a = byte, .de = length});
        video_fill(byte, length);
        twins_assert_agree_in_picture();
    }
}

static void video_write_tile_agrees(void **state) {
    (void)state;
    uint8_t tile[TILE_BYTES];
    for (int i = 0; i < LONG_CASES; i++) {
        uint16_t address = any_address();
        twins_scramble(tile, sizeof tile);
        twins_call("video_write_tile",
                   (z80_registers){.hl = address, .de = twins_lend(tile, sizeof tile)});
        video_write_tile(address, tile);
        twins_assert_agree_in_picture();
    }
}

static void sprites_add_agrees(void **state) {
    (void)state;
    for (int i = 0; i < TWINS_CASES; i++) {
        uint8_t x = NEAR(0, SPRITE_CENTRE);
        uint8_t y = NEAR(0, SPRITE_CENTRE);
        const uint8_t rest[] = {NEAR(0), (uint8_t)twins_between(COLOUR_CLEAR, COLOUR_WHITE)};
        sprites.room = NEAR(0) % (SPRITE_LIMIT + 1);
        twins_call_with_stack("sprites_add", (z80_registers){.a = x, .hl = twins_low(y)}, rest,
                              sizeof rest);
        sprites_add(x, y, rest[0], rest[1]);
        twins_assert_agree_in_picture();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(video_seek_agrees),  cmocka_unit_test(video_write_agrees),
        cmocka_unit_test(video_fill_agrees),  cmocka_unit_test(video_write_tile_agrees),
        cmocka_unit_test(sprites_add_agrees),
    };
    return cmocka_run_group_tests(tests, twins_load, NULL);
}
