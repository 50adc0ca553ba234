/* Writing characters to the status line. */
#include "engine/core/hardware.h"
#include "engine/core/text.h"
#include "game/play/budget.h"
#include "game/play/hud.h"

#include <string.h>

hud_state hud;
uint8_t hud_column;
bool hud_kept_up;

void hud_open(uint8_t gold_column) {
    static const uint8_t ice[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_WHITE, COLOUR_CYAN);
    static const uint8_t gold[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_YELLOW, COLOUR_LIGHT_RED);
    memset(hud.shown, ' ', sizeof hud.shown);
    hud.stale = HUD_ALL;
    video_seek(VRAM_COLOURS + STATUS_FIRST_TILE * TILE_BYTES);
    for (uint8_t column = 0; column < (uint8_t)SCREEN_COLUMNS; column++) {
        video_write(column < gold_column ? ice : gold, TILE_BYTES);
    }
    for (uint8_t column = 0; column < (uint8_t)SCREEN_COLUMNS; column++) {
        video_seek(VRAM_NAMES + column);
        video_fill(STATUS_FIRST_TILE + column, 1);
        video_seek(VRAM_NAMES + VRAM_SECOND_PAGE + column);
        video_fill(STATUS_FIRST_TILE + column, 1);
    }
}

static void write_glyph(char character) {
    static uint16_t address;
    if (budget_try_urgent(PRICE_HUD_GLYPH)) {
        hud.shown[hud_column] = character;
        address = (uint16_t)(VRAM_PATTERNS + (STATUS_FIRST_TILE + hud_column) * TILE_BYTES);
        video_write_tile(address, text_glyph(character));
    } else {
        hud_kept_up = false;
    }
}

void hud_put(char character) {
    if (hud_kept_up && hud.shown[hud_column] != character) {
        write_glyph(character);
    }
    hud_column++;
}

void hud_put_text(const char *text) {
    while (*text) {
        hud_put(*text++);
    }
}

void hud_put_two_digits(uint8_t number) {
    char tens = '0';
    for (; number >= 10; number -= 10) {
        tens++;
    }
    hud_put(tens);
    hud_put((char)('0' + number));
}
