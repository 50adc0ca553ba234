/* The high-score table: after a run has signed it, or between the idle title and the demo. */
#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "game/game.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"

enum {
    SHOWN_TICKS = 7 * TICKS_PER_SECOND,
    SKIP_AFTER = TICKS_PER_SECOND / 2,
    FIRST_ROW = 5,
    PLACE_COLUMN = 2,
    POINTS_COLUMN = 8,
    STAGE_COLUMN = 17,
    HEADING_TOP = 14
};

static void draw_entry(uint8_t place) {
    const high_score *entry = &high_scores.entries[place];
    uint8_t row = (uint8_t)(FIRST_ROW + 2 * place);
    uint8_t font = place + 1 == high_scores.newest ? FONT_GOLD : FONT_ICE;
    text_number(PLACE_COLUMN, row, FONT_GOLD, place + 1, 1);
    text_write(font, " ");
    for (uint8_t i = 0; i < INITIALS_LENGTH; i++) {
        hw_vdp_data((uint8_t)(font + entry->initials[i]));
    }
    page_score(POINTS_COLUMN, row, font, &entry->points);
    text_print(STAGE_COLUMN, row, font,
               entry->stage == STAGE_CLEARED ? "CLEAR!" : stages_entry(entry->stage)->name);
    text_write(font, " ");
    page_write_difficulty(font, entry->difficulty);
}

void scores_enter(void) {
    page_open(ASSET_TUNE_TITLE);
    page_frame(ASSET_PICTURE_BEST_PILOTS);
    for (uint8_t place = 0; place < HIGH_SCORE_COUNT; place++) {
        draw_entry(place);
    }
}

void scores_tick(void) {
    bool attracting = run.phase == RUN_NONE;
    if (attracting && buttons.pressed) {
        scene_change(SCENE_TITLE);
    } else if (scene.ticks >= SHOWN_TICKS || page_skipped(SKIP_AFTER)) {
        page_start(attracting ? START_DEMO : START_TITLE);
    }
    page_glint(HEADING_TOP);
}
