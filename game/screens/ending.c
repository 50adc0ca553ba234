/* The ending: dawn over the coast, and the story typed out a page at a time. */
#include "asset_ids.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/card_format.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"

#include <string.h>

enum {
    SEA_ROW = 8,
    STORY_ROW = 17,
    STORY_ROWS = 5,
    SCORE_ROW = 23,
    SCORE_COLUMN = 9,
    TICKS_PER_LETTER = 4,
    READING_LETTERS = 40, /* the pause after a page, in the time of so many letters */
    LAST_READING_LETTERS = 120,
    SKIP_AFTER = TICKS_PER_SECOND,
    SEA_SPARKLE = 100
};

ending_state ending;

void ending_enter(void) {
    memset(&ending, 0, sizeof ending);
    page_open(ASSET_TUNE_ENDING);
    page_picture(ASSET_PICTURE_DAWN_SKY, 0, 0, PAGE_SOLE_TILE);
    page_picture(ASSET_PICTURE_DAWN_SEA, 0, SEA_ROW, PAGE_SOLE_TILE);
    text_print(SCORE_COLUMN, SCORE_ROW, FONT_GOLD, "SCORE");
    page_score(SCORE_COLUMN + 7, SCORE_ROW, FONT_GOLD, &run.points);
}

/* The pointer lasts as long as hw_map_bank's does. */
static const ending_story *open_story(void) {
    return (const ending_story *)asset_open(ASSET_ENDING_STORY);
}

static bool on_last_line(void) {
    return ending.line == open_story()->last_line;
}

static bool line_ends_page(void) {
    return ending.line % STORY_PAGE_LINES == STORY_PAGE_LINES - 1 || on_last_line();
}

static void turn_page(void) {
    if (on_last_line()) {
        page_leave_run();
        return;
    }
    text_seek(0, STORY_ROW);
    video_fill(' ', STORY_ROWS * SCREEN_COLUMNS);
    ending.line++;
    ending.typed = 0;
    ending.hurried = false;
}

static bool page_is_typed(void) {
    return line_ends_page() && ending.typed >= strlen(open_story()->lines[ending.line]);
}

static void type_letter(void) {
    bool is_last = on_last_line();
    const char *text = open_story()->lines[ending.line];
    uint8_t length = (uint8_t)strlen(text);
    uint8_t typed = ending.typed++;
    if (typed < length) {
        uint8_t tile = (uint8_t)((is_last ? FONT_GOLD : FONT_ICE) + text[typed]);
        text_seek((uint8_t)((SCREEN_COLUMNS - length) / 2 + typed),
                  (uint8_t)(STORY_ROW + 2 * (ending.line % STORY_PAGE_LINES)));
        video_fill(tile, 1);
    } else if (!line_ends_page()) {
        ending.line++;
        ending.typed = 0;
    } else {
        ending.hurried = false;
        if (typed - length >= (is_last ? LAST_READING_LETTERS : READING_LETTERS)) {
            turn_page();
        }
    }
}

/* FIRE finishes a page or turns it, so that one press cannot lose the whole story. */
void ending_tick(void) {
    if (page_skipped(SKIP_AFTER)) {
        if (page_is_typed()) {
            turn_page();
        } else {
            ending.hurried = true;
        }
    } else if (ending.hurried || scene.ticks % TICKS_PER_LETTER == 0) {
        type_letter();
    }
    page_glint(SEA_SPARKLE);
}
