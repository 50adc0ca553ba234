/* The ending: dawn over the coast, and the story typed out a page at a time. */
#include "asset_ids.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"

#include <string.h>

enum {
    SEA_ROW = 8,
    STORY_ROW = 17,
    STORY_ROWS = 5,
    SCORE_ROW = 23,
    SCORE_COLUMN = 9,
    PAGE_LINES = 3,
    STORY_LINES = 4 * PAGE_LINES,
    TICKS_PER_LETTER = 4,
    READING_LETTERS = 40, /* the pause after a page, in the time of so many letters */
    LAST_READING_LETTERS = 120,
    SKIP_AFTER = TICKS_PER_SECOND,
    SEA_SPARKLE = 100
};

static const char *const story[STORY_LINES] = {
    "THE CORE IS DARK.",
    "FROM ORBIT TO THE COAST",
    "THE DISHES STOP TURNING.",

    "THE ARMY LEARNT EVERY ANGLE.",
    "IT KNEW WHERE YOU WERE,",
    "AND WHERE YOU WOULD BE.",

    "BUT NO TABLE HAS A CELL",
    "FOR A PILOT",
    "WHO CHANGES THEIR MIND.",

    "THETA WING IS COMING HOME.",
    "THANK YOU FOR PLAYING.",
    "- THE END -",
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

static void turn_page(void) {
    if (ending.line == STORY_LINES - 1) {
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
    return ending.line % PAGE_LINES == PAGE_LINES - 1 && ending.typed >= strlen(story[ending.line]);
}

static void type_letter(void) {
    const char *text = story[ending.line];
    uint8_t length = (uint8_t)strlen(text);
    uint8_t line_of_page = ending.line % PAGE_LINES;
    uint8_t typed = ending.typed++;
    if (typed < length) {
        text_seek((uint8_t)((SCREEN_COLUMNS - length) / 2 + typed),
                  (uint8_t)(STORY_ROW + 2 * line_of_page));
        video_fill((uint8_t)((ending.line == STORY_LINES - 1 ? FONT_GOLD : FONT_ICE) + text[typed]),
                   1);
    } else if (line_of_page < PAGE_LINES - 1) {
        ending.line++;
        ending.typed = 0;
    } else {
        ending.hurried = false;
        if (typed - length >=
            (ending.line == STORY_LINES - 1 ? LAST_READING_LETTERS : READING_LETTERS)) {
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
