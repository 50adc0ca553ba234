#include "game/lab/display.h"

#include "engine/core/hardware.h"
#include "engine/core/text.h"
#include "game/lab/lab.h"

/* Everything is drawn on opaque black, so that the backdrop's colour shows in the border alone. */
#define ON_BLACK(colour) ((colour) << 4 | COLOUR_BLACK)
#define SHADED(top, bottom)                                                                        \
    {ON_BLACK(top),    ON_BLACK(top),    ON_BLACK(top),    ON_BLACK(top),                          \
     ON_BLACK(bottom), ON_BLACK(bottom), ON_BLACK(bottom), ON_BLACK(bottom)}

enum {
    FONT_QUIET = FONT_FIRST,
    FONT_BRIGHT = FONT_SECOND,
    FIRST_SWATCH = FONT_THIRD + TEXT_FIRST_CHARACTER, /* + entrant * AIM_METHOD_COUNT + method */
    FLOOR_TILES = 4, /* from tile 0: the quarters of one square, in reading order */
    HINT_BIT = LAB_ITEM_COUNT,
    FIRST_ENTRANT_BIT = HINT_BIT + 1,
    EXACT_PERCENT_LIMIT = UINT16_MAX / 100
};

enum {
    COUNT_SHOTS,
    COUNT_HITS,
    COUNT_RATE,
    COUNTS
};

/* Cells. */
enum {
    NAME_COLUMN = 3,
    HITS_COLUMN = 16,
    SHOTS_COLUMN = 21,
    PERCENT_COLUMN = 27,
    HITS_WIDTH = 4,
    SHOTS_WIDTH = 5,
    PERCENT_WIDTH = 3,
    FIRST_ENTRANT_ROW = 1,
    MENU_ROW = 7,
    CURSOR_COLUMN = 3,
    LABEL_COLUMN = 5,
    VALUE_COLUMN = 15,
    HINT_ROW = SCREEN_ROWS - 1,
    CAPTION_ROW = HINT_ROW - 1,
    MARGIN_COLUMN = 1
};

static void load_swatches(void) {
    uint8_t shape[TILE_BYTES];
    uint16_t address = FIRST_SWATCH * TILE_BYTES;
    for (uint8_t entrant = 0; entrant < (uint8_t)LAB_ENTRANTS; entrant++) {
        for (uint8_t method = 0; method < (uint8_t)AIM_METHOD_COUNT;
             method++, address += TILE_BYTES) {
            lab_bullet_shape(method, shape);
            video_seek(VRAM_PATTERNS + address);
            video_write(shape, TILE_BYTES);
            video_seek(VRAM_COLOURS + address);
            video_fill((uint8_t)ON_BLACK(lab_colours[entrant]), TILE_BYTES);
        }
    }
}

/* Squared paper, to judge a bullet's line and speed by. */
static void load_floor(void) {
    static const uint8_t patterns[FLOOR_TILES][TILE_BYTES] = {
        {0xC8, 0x80, 0, 0, 0x80, 0, 0, 0}, {0x89}, {0x80, 0, 0, 0, 0x80, 0, 0, 0x80}, {0}};
    for (uint16_t third = 0; third < (uint16_t)(SCREEN_THIRDS * VRAM_THIRD); third += VRAM_THIRD) {
        video_seek(VRAM_PATTERNS + third);
        video_write((const uint8_t *)patterns, sizeof patterns);
        video_seek(VRAM_COLOURS + third);
        video_fill(ON_BLACK(COLOUR_DARK_BLUE), sizeof patterns);
    }
}

static void lay_floor(uint8_t row) {
    uint8_t tile = (uint8_t)(row % 2U * 2);
    text_seek(0, row);
    for (uint8_t left = SCREEN_COLUMNS; left != 0; left--, tile ^= 1) {
        hw_vdp_data(tile);
    }
}

static void clear_row(uint8_t row) {
    text_seek(0, row);
    video_fill(' ', SCREEN_COLUMNS);
}

void lab_display_load(void) {
    static const uint8_t quiet[TILE_BYTES] = SHADED(COLOUR_WHITE, COLOUR_GREY);
    static const uint8_t bright[TILE_BYTES] = SHADED(COLOUR_LIGHT_GREEN, COLOUR_GREEN);
    text_load(FONT_QUIET, quiet);
    text_load(FONT_BRIGHT, bright);
    load_swatches();
    load_floor();
    for (uint8_t row = FIRST_ENTRANT_ROW; row < (uint8_t)CAPTION_ROW; row++) {
        lay_floor(row);
    }
    text_print(0, 0, FONT_BRIGHT, " AIM LAB        HITS SHOTS RATE ");
    text_print(0, CAPTION_ROW, FONT_BRIGHT, " MSX BORDER: TIME SPENT AIMING  ");
    clear_row(HINT_ROW);
    lab_display_load_sprites();
    lab.stale_rows = LAB_ROW_HINT | LAB_ROWS_ENTRANTS;
}

void lab_display_touch_item(uint8_t item) {
    if (lab.menu_open) {
        lab.stale_rows |= (uint16_t)(1U << item);
    }
}

void lab_display_touch_entrant(uint8_t entrant) {
    lab.stale_rows |= (uint16_t)((1U << FIRST_ENTRANT_BIT) << entrant);
}

static const char *method_name(uint8_t method) {
    static char name[AIM_NAME_SIZE];
    aim_method_name(method, name);
    for (char *letter = name; *letter; letter++) {
        if (*letter >= 'a') {
            *letter = (char)(*letter - ('a' - 'A'));
        }
    }
    return name;
}

/* Long counts are halved first, which spares the Z80 a 32-bit division. */
static uint16_t percent(uint16_t hits, uint16_t shots) {
    while (shots > EXACT_PERCENT_LIMIT) {
        hits /= 2;
        shots /= 2;
    }
    return shots == 0 ? 0 : (uint16_t)(hits * 100U / shots);
}

static void write_entrant(uint8_t entrant) {
    uint8_t method = lab.settings[LAB_METHOD + entrant];
    uint8_t row = (uint8_t)(FIRST_ENTRANT_ROW + entrant);
    if (method == LAB_NO_METHOD) {
        lay_floor(row);
        return;
    }
    clear_row(row);
    text_seek(MARGIN_COLUMN, row);
    hw_vdp_data((uint8_t)(FIRST_SWATCH + entrant * AIM_METHOD_COUNT + method));
    text_print(NAME_COLUMN, row, FONT_QUIET, method_name(method));
}

static void write_count(uint8_t entrant, uint8_t count) {
    uint8_t row = (uint8_t)(FIRST_ENTRANT_ROW + entrant);
    if (count == COUNT_SHOTS) {
        lab.due_shots = lab.entrants[entrant].shots;
        lab.due_hits = lab.entrants[entrant].hits;
        text_number(SHOTS_COLUMN, row, FONT_QUIET, lab.due_shots, SHOTS_WIDTH);
    } else if (count == COUNT_HITS) {
        text_number(HITS_COLUMN, row, FONT_QUIET, lab.due_hits, HITS_WIDTH);
    } else {
        text_number(PERCENT_COLUMN, row, FONT_QUIET, percent(lab.due_hits, lab.due_shots),
                    PERCENT_WIDTH);
        text_write(FONT_QUIET, "%");
    }
}

static void write_next_count(void) {
    if (lab.settings[LAB_METHOD + lab.due_entrant] != LAB_NO_METHOD) {
        write_count(lab.due_entrant, lab.due_count);
    }
    if (++lab.due_count == COUNTS) {
        lab.due_count = 0;
        lab.due_entrant = (uint8_t)(lab.due_entrant + 1) & (LAB_ENTRANTS - 1);
    }
}

static const char *value_name(uint8_t setting) {
    static const char *const paths[LAB_PATH_COUNT] = {"FLOWN", "STILL", "LINE", "CIRCLE", "ZIGZAG"};
    static const char *const speeds[LAB_TOP_SPEED] = {"1", "2", "3", "4"};
    uint8_t value = lab.settings[setting];
    if (setting < LAB_PATH) {
        return value == LAB_NO_METHOD ? "OFF" : method_name(value);
    }
    if (setting == LAB_PATH) {
        return paths[value];
    }
    if (setting == LAB_SPEED) {
        return speeds[value - 1];
    }
    return value ? "ON" : "OFF";
}

static void write_item(uint8_t item) {
    static const char *const labels[LAB_ITEM_COUNT] = {
        "METHOD 1", "METHOD 2", "METHOD 3", "METHOD 4",     "TARGET",       "SPEED",
        "LEAD",     "HOMING",   "PAUSE",    "RESET COUNTS", "BACK TO TITLE"};
    uint8_t row = (uint8_t)(MENU_ROW + item);
    if (!lab.menu_open) {
        lay_floor(row);
        return;
    }
    clear_row(row);
    uint8_t font = FONT_QUIET;
    if (item == lab.menu_item) {
        font = FONT_BRIGHT;
        text_print(CURSOR_COLUMN, row, font, "]");
    }
    text_print(LABEL_COLUMN, row, font, labels[item]);
    if (item < LAB_SETTING_COUNT) {
        text_print(VALUE_COLUMN, row, font, value_name(item));
    }
}

static const char *hint(void) {
    if (lab.menu_open) {
        return "^_ CHOOSE  [] SET   CTRL CLOSE";
    }
    if (lab.settings[LAB_PAUSED]) {
        return "PAUSED   SPACE STEP  CTRL MENU";
    }
    return lab.settings[LAB_PATH] == LAB_FLOWN ? "[] SHIP  SPACE SWAP  CTRL MENU"
                                               : "[] GUN   SPACE SWAP  CTRL MENU";
}

void lab_display_text(void) {
    if (lab.stale_rows == 0) {
        write_next_count();
        return;
    }
    uint8_t bit = 0;
    uint16_t mask = 1;
    for (; !(lab.stale_rows & mask); mask <<= 1) {
        bit++;
    }
    lab.stale_rows ^= mask;
    if (bit < HINT_BIT) {
        write_item(bit);
    } else if (bit == HINT_BIT) {
        text_print(MARGIN_COLUMN, HINT_ROW, FONT_QUIET, hint());
    } else {
        write_entrant((uint8_t)(bit - FIRST_ENTRANT_BIT));
    }
}
