/* The high scores, a difficulty at a time: after a run has signed them, from the title's menu, or
 * between the idle title and the demo. */
#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"

enum {
    SHOWN_TICKS = 7 * TICKS_PER_SECOND,
    SKIP_AFTER = TICKS_PER_SECOND / 2,
    DIFFICULTY_ROW = 4,
    DIFFICULTY_COLUMN = 11,
    FIRST_ROW = 6,
    PLACE_COLUMN = 2,
    POINTS_COLUMN = 8,
    STAGE_COLUMN = 17,
    HEADING_TOP = 14
};

scores_state scores;

static void draw_entry(uint8_t place) {
    uint8_t index = (uint8_t)(scores.difficulty * HIGH_SCORE_COUNT + place);
    const high_score *entry = &high_scores.entries[index];
    uint8_t row = (uint8_t)(FIRST_ROW + 2 * place);
    uint8_t font = index + 1 == high_scores.newest ? FONT_GOLD : FONT_ICE;
    text_number(PLACE_COLUMN, row, FONT_GOLD, place + 1, 1);
    text_write(font, " ");
    for (uint8_t i = 0; i < INITIALS_LENGTH; i++) {
        hw_vdp_data((uint8_t)(font + entry->initials[i]));
    }
    page_score(POINTS_COLUMN, row, font, &entry->points);
    text_print(STAGE_COLUMN, row, font,
               entry->stage == STAGE_CLEARED ? "CLEAR!" : stages_entry(entry->stage)->name);
    text_write(font, "  ");
    page_write_ship(font, entry->ship);
}

static void draw_difficulty(void) {
    text_print(DIFFICULTY_COLUMN, DIFFICULTY_ROW, FONT_GOLD, "[ ");
    page_write_difficulty(FONT_GOLD, scores.difficulty);
    text_write(FONT_GOLD, " ]");
}

void scores_enter(void) {
    scores.difficulty = game_setup.difficulty;
    scores.idle_ticks = 0;
    page_open(ASSET_TUNE_TITLE);
    page_frame(ASSET_PICTURE_BEST_PILOTS);
    draw_difficulty();
    for (scores.drawn = 0; scores.drawn != HIGH_SCORE_COUNT; scores.drawn++) {
        draw_entry(scores.drawn);
    }
}

static void leave(bool unattended) {
    if (run.phase != RUN_NONE) {
        page_start(START_TITLE);
    } else if (unattended) {
        page_start(START_DEMO);
    } else {
        scene_change(SCENE_TITLE);
    }
}

/* An entry a tick, since a whole table would outlast the frame. */
void scores_tick(void) {
    const uint8_t sideways = BUTTON_LEFT | BUTTON_RIGHT;
    if (run.phase == RUN_NONE ? buttons.pressed & ~sideways : page_skipped(SKIP_AFTER)) {
        leave(false);
    } else if (buttons.pressed & sideways) {
        scores.difficulty = page_next_difficulty(scores.difficulty);
        scores.drawn = 0;
        scores.idle_ticks = 0;
        draw_difficulty();
        sound_play_effect(ASSET_EFFECT_MENU);
    } else if (++scores.idle_ticks >= SHOWN_TICKS) {
        leave(title.idle_ticks != 0);
    } else if (scores.drawn != HIGH_SCORE_COUNT) {
        draw_entry(scores.drawn++);
    }
    page_glint(HEADING_TOP);
}
