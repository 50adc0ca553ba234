/* Writing characters to the status line. */
#include "engine/core/hardware.h"
#include "engine/core/text.h"
#include "game/play/budget.h"
#include "game/play/hud.h"

#include <string.h>

hud_state hud;
uint8_t hud_column;
bool hud_kept_up;

static const uint8_t white[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_WHITE, COLOUR_CYAN);
static const uint8_t gold[] = TEXT_GRADIENT(COLOUR_WHITE, COLOUR_YELLOW, COLOUR_LIGHT_RED);

void hud_open(uint8_t gold_column) {
    memset(hud.shown, ' ', sizeof hud.shown);
    hud.stale = HUD_ALL;
    hud.gold_column = gold_column;
    hud.name_ticks = 0;
    video_seek(VRAM_COLOURS + STATUS_FIRST_TILE * TILE_BYTES);
    for (uint8_t column = 0; column < (uint8_t)SCREEN_COLUMNS; column++) {
        video_write(column < gold_column ? white : gold, TILE_BYTES);
    }
    for (uint8_t column = 0; column < (uint8_t)SCREEN_COLUMNS; column++) {
        video_seek(VRAM_NAMES + column);
        video_fill(STATUS_FIRST_TILE + column, 1);
        video_seek(VRAM_NAMES + VRAM_SECOND_TABLE + column);
        video_fill(STATUS_FIRST_TILE + column, 1);
    }
}

static void write_glyph(uint8_t character) {
    static uint16_t offset;
    bool changes_ink = (hud.shown[hud_column] ^ character) & HUD_OTHER_INK;
    if (!(changes_ink ? budget_try(PRICE_PLUS_GLYPH_AND_INK) : budget_try(PRICE_PLUS_GLYPH))) {
        hud_kept_up = false;
        return;
    }
    hud.shown[hud_column] = character;
    offset = (uint16_t)((STATUS_FIRST_TILE + hud_column) * TILE_BYTES);
    video_write_tile(VRAM_PATTERNS + offset, text_glyph((char)(character & ~HUD_OTHER_INK)));
    if (changes_ink) {
        bool is_white = (hud_column < hud.gold_column) == (character < HUD_OTHER_INK);
        video_write_tile(VRAM_COLOURS + offset, is_white ? white : gold);
    }
}

void hud_put(uint8_t character) {
    if (hud_kept_up && hud.shown[hud_column] != character) {
        write_glyph(character);
    }
    hud_column++;
}

void hud_put_text(const char *text) {
    while (*text) {
        hud_put((uint8_t)*text++);
    }
}

void hud_put_two_digits(uint8_t number) {
    uint8_t tens = '0';
    for (; number >= 10; number -= 10) {
        tens++;
    }
    hud_put(tens);
    hud_put('0' + number);
}
