#include "engine/core/text.h"
#include "game/game.h"
#include "tests/screens/driver.h"

#include <stdio.h>

static void numbers_read_as_printf_writes_them(void **state) {
    (void)state;
    power_on(START_TITLE, 0);
    for (int width = 1, largest = 9; width <= 5; width++, largest = largest * 10 + 9) {
        for (int value = 0; value <= UINT16_MAX; value += value < 1100 ? 1 : 5) {
            char expected[16];
            snprintf(expected, sizeof expected, "%*d", width, value < largest ? value : largest);
            text_number(3, 2, FONT_FIRST, (uint16_t)value, (uint8_t)width);
            assert_memory_equal(&machine_vdp.vram[VRAM_NAMES + 2 * 32 + 3], expected,
                                (size_t)width);
        }
    }
}

static void a_font_reaches_every_third_in_its_colours(void **state) {
    (void)state;
    static const uint8_t minus[TILE_BYTES] = {0, 0, 0, 0xFC, 0, 0, 0, 0};
    static const uint8_t gradient[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_RED, COLOUR_GREEN);
    static const uint8_t colours[] = {0xF0, 0xF0, 0xF0, 0x80, 0x80, 0x20, 0x20, 0x20};
    power_on(START_TITLE, 0);
    assert_memory_equal(text_glyph('-'), minus, TILE_BYTES);
    text_load(FONT_THIRD, gradient);
    for (int third = 0; third < SCREEN_THIRDS; third++) {
        int offset = third * VRAM_THIRD + (FONT_THIRD + '-') * TILE_BYTES;
        assert_memory_equal(&machine_vdp.vram[VRAM_PATTERNS + offset], minus, TILE_BYTES);
        assert_memory_equal(&machine_vdp.vram[VRAM_COLOURS + offset], colours, TILE_BYTES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_as_printf_writes_them),
        cmocka_unit_test(a_font_reaches_every_third_in_its_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
