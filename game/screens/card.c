/* The card before a stage: how the army's new method works, and then how to beat it. */
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/card_format.h"
#include "game/screens/diagram.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"

enum {
    PAGE_TICKS = 11 * TICKS_PER_SECOND / 2, /* two full lines, at 11 letters a second */
    WORDLESS_TICKS = 3 * TICKS_PER_SECOND,
    SKIP_AFTER = TICKS_PER_SECOND / 2,
    STAGE_COLUMN = 12,
    HEADING_ROW = 1,
    TITLE_ROW = 2,
    METHOD_ROW = 5,
    WORDS_ROW = 21,
    WORDS_ROWS = 3
};

/* The pointer lasts as long as hw_map_bank's does. */
static const stage_card *open_card(void) {
    return (const stage_card *)asset_map(stages_select(run.stage)->card);
}

/* The last page ends with the advice, in gold. */
static void write_page(uint8_t page) {
    const stage_card *card = open_card();
    text_seek(0, WORDS_ROW);
    video_fill(' ', WORDS_ROWS * SCREEN_COLUMNS);
    page_centre(WORDS_ROW, FONT_ICE, card->pages[page][0]);
    page_centre(WORDS_ROW + 2, page + 1 == card->page_count ? FONT_GOLD : FONT_ICE,
                card->pages[page][1]);
}

void card_enter(void) {
    page_open(open_card()->tune);
    asset_id heading = open_card()->heading;
    if (heading) {
        page_picture(heading, 0, HEADING_ROW, PAGE_FIRST_TILE);
    } else {
        page_centre(TITLE_ROW, FONT_GOLD, open_card()->title);
    }
    uint8_t number = run.stage + 1;
    text_print(STAGE_COLUMN, 0, FONT_ICE, "STAGE");
    text_number(STAGE_COLUMN + sizeof "STAGE", 0, FONT_ICE, number, number < 10 ? 1 : 2);
    page_centre(METHOD_ROW, FONT_ICE, "THE ARMY HAS LEARNT");
    page_centre(METHOD_ROW + 1, FONT_GOLD, open_card()->learnt);
    write_page(0);
    diagram_enter(&open_card()->diagram);
}

void card_tick(void) {
    const stage_card *card = open_card();
    uint16_t length = WORDLESS_TICKS;
    if (card->page_count) {
        length = card->page_count == CARD_PAGES ? CARD_PAGES * PAGE_TICKS : PAGE_TICKS;
    }
    if (scene.ticks >= length || page_skipped(SKIP_AFTER)) {
        scene_change(SCENE_STAGE);
    } else if (scene.ticks == PAGE_TICKS) {
        write_page(1);
        diagram_restart();
    }
    diagram_tick();
}
