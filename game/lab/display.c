#include "game/lab/display.h"

#include "engine/core/hardware.h"
#include "engine/core/text.h"
#include "game/lab/lab.h"

/* Everything is drawn on opaque black, so that the backdrop's colour shows in the border alone. */
#define ON_BLACK(colour) ((colour) << 4 | COLOUR_BLACK)
#define PLAIN(colour)                                                                              \
    {                                                                                              \
        ON_BLACK(colour), ON_BLACK(colour), ON_BLACK(colour), ON_BLACK(colour), ON_BLACK(colour),  \
            ON_BLACK(colour), ON_BLACK(colour), ON_BLACK(colour)                                   \
    }

enum {
    FONT_QUIET = FONT_FIRST,
    FONT_BRIGHT = FONT_SECOND,
    FIRST_SWATCH = FONT_THIRD + TEXT_FIRST_CHARACTER, /* + lane * AIM_METHOD_COUNT + method */
    HINT_BIT = LAB_ITEM_COUNT,
    FIRST_LANE_BIT = HINT_BIT + 1,
    EXACT_PERCENT_LIMIT = UINT16_MAX / 100
};

/* Cells. */
enum {
    SWATCH_COLUMN = 1,
    NAME_COLUMN = 3,
    HITS_COLUMN = 16,
    SHOTS_COLUMN = 23,
    PERCENT_COLUMN = 27,
    COUNT_WIDTH = 4,
    MENU_ROW = 7,
    CURSOR_COLUMN = 3,
    LABEL_COLUMN = 5,
    VALUE_COLUMN = 15,
    HINT_ROW = SCREEN_ROWS - 1,
    HINT_COLUMN = 1
};

static void load_swatches(void) {
    uint8_t shape[TILE_BYTES];
    uint16_t address = FIRST_SWATCH * TILE_BYTES;
    for (uint8_t lane = 0; lane < (uint8_t)LAB_LANES; lane++) {
        for (uint8_t method = 0; method < (uint8_t)AIM_METHOD_COUNT;
             method++, address += TILE_BYTES) {
            lab_bullet_shape(method, shape);
            video_seek(VRAM_PATTERNS + address);
            video_write(shape, TILE_BYTES);
            video_seek(VRAM_COLOURS + address);
            video_fill((uint8_t)ON_BLACK(lab_colours[lane]), TILE_BYTES);
        }
    }
}

void lab_display_load(void) {
    static const uint8_t quiet[TILE_BYTES] = PLAIN(COLOUR_GREY);
    static const uint8_t bright[TILE_BYTES] = PLAIN(COLOUR_YELLOW);
    text_load(FONT_QUIET, quiet);
    text_load(FONT_BRIGHT, bright);
    load_swatches();
    text_seek(0, 0);
    video_fill(' ', SCREEN_COLUMNS * SCREEN_ROWS);
    lab_display_load_sprites();
    lab.stale_rows = LAB_ROW_HINT | LAB_ROWS_LANES;
}

void lab_display_touch_item(uint8_t item) {
    if (lab.menu_open) {
        lab.stale_rows |= (uint16_t)(1U << item);
    }
}

void lab_display_touch_lane(uint8_t lane) {
    lab.stale_rows |= (uint16_t)((1U << FIRST_LANE_BIT) << lane);
}

static void clear_row(uint8_t row) {
    text_seek(0, row);
    video_fill(' ', SCREEN_COLUMNS);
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

static void write_lane(uint8_t lane) {
    uint8_t method = lab.settings[LAB_METHOD + lane];
    const lab_lane *counts = &lab.lanes[lane];
    clear_row(lane);
    if (method == LAB_NO_METHOD) {
        return;
    }
    text_seek(SWATCH_COLUMN, lane);
    hw_vdp_data((uint8_t)(FIRST_SWATCH + lane * AIM_METHOD_COUNT + method));
    text_print(NAME_COLUMN, lane, FONT_QUIET, method_name(method));
    text_number(HITS_COLUMN, lane, FONT_QUIET, counts->hits, COUNT_WIDTH);
    text_write(FONT_QUIET, " OF");
    text_number(SHOTS_COLUMN, lane, FONT_QUIET, counts->shots, COUNT_WIDTH);
    text_number(PERCENT_COLUMN, lane, FONT_QUIET, percent(counts->hits, counts->shots),
                COUNT_WIDTH);
    text_write(FONT_QUIET, "%");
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
    clear_row(row);
    if (!lab.menu_open) {
        return;
    }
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
        return "^_ CHOOSE  [] CHANGE   M CLOSE";
    }
    if (lab.settings[LAB_PAUSED]) {
        return "PAUSED   SPACE STEP     M MENU";
    }
    return lab.settings[LAB_PATH] == LAB_FLOWN ? "[] SHIP    SPACE SWAP   M MENU"
                                               : "[] TURRET  SPACE SWAP   M MENU";
}

void lab_display_text(void) {
    if (lab.stale_rows == 0) {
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
        text_print(HINT_COLUMN, HINT_ROW, FONT_QUIET, hint());
    } else {
        write_lane((uint8_t)(bit - FIRST_LANE_BIT));
    }
}
