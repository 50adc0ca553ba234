/* The card before a stage: the army's new method, and how to beat it. */
#include "asset_ids.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/diagram.h"
#include "game/screens/lessons.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"

enum {
    CARD_TICKS = 9 * TICKS_PER_SECOND / 2,
    SKIP_AFTER = TICKS_PER_SECOND / 2,
    STAGE_COLUMN = 12,
    HEADING_ROW = 1,
    METHOD_ROW = 5,
    WEAKNESS_ROW = 21
};

void card_enter(void) {
    const lesson *words = &lessons[run.stage];
    page_open(ASSET_TUNE_CARD);
    page_picture(words->heading, 0, HEADING_ROW, PAGE_FIRST_TILE);
    text_print(STAGE_COLUMN, 0, FONT_ICE, "STAGE");
    text_number(STAGE_COLUMN + 6, 0, FONT_ICE, run.stage + 1, 1);
    page_centre(METHOD_ROW, FONT_ICE, "THE ARMY HAS LEARNT");
    page_centre(METHOD_ROW + 1, FONT_GOLD, words->method_line);
    page_centre(WEAKNESS_ROW, FONT_ICE, words->weakness);
    page_centre(WEAKNESS_ROW + 2, FONT_GOLD, words->advice);
    diagram_enter();
}

void card_tick(void) {
    diagram_tick();
    if (scene.ticks >= CARD_TICKS || page_skipped(SKIP_AFTER)) {
        scene_change(SCENE_STAGE);
    }
}
