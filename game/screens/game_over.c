/* Game over. A run has a countdown in which to continue, while continues remain. A practice offers
 * another try. */
#include "asset_ids.h"
#include "game/game.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"

enum {
    COUNTDOWN_SECONDS = 10,
    FINAL_TICKS = 4 * TICKS_PER_SECOND,
    SKIP_AFTER = TICKS_PER_SECOND,
    SCORE_ROW = 6,
    OFFER_ROW = 9,
    OFFER_ROWS = 10,
    GAUGE_ROW = 11,
    HELP_ROW = 13,
    LABEL_COLUMN = 9,
    GAUGE_COLUMN = 6,
    HEADING_TOP = 14
};

game_over_state game_over;

static void draw_countdown(uint8_t seconds_left) {
    text_number(LABEL_COLUMN + 12, OFFER_ROW, FONT_GOLD, seconds_left, 2);
    text_seek(GAUGE_COLUMN, GAUGE_ROW);
    for (uint8_t second = 0; second < (uint8_t)COUNTDOWN_SECONDS; second++) {
        text_write(FONT_GOLD, second < seconds_left ? "\\\\" : "--");
    }
}

/* The last words stay a moment, so that a recorder sees the result before any restart. */
static void give_up(void) {
    run.phase = RUN_LOST;
    game_over.ticks_left = FINAL_TICKS;
    text_seek(0, OFFER_ROW);
    video_fill(' ', OFFER_ROWS * SCREEN_COLUMNS);
    page_centre(GAUGE_ROW, FONT_ICE, "THE ARMY HAS YOUR RANGE.");
}

static bool is_practice(void) {
    return game_setup.start == START_PRACTICE || game_setup.start == START_BOSS_RUSH;
}

void game_over_enter(void) {
    page_open(ASSET_TUNE_GAME_OVER);
    page_frame(ASSET_PICTURE_GAME_OVER);
    text_print(LABEL_COLUMN, SCORE_ROW, FONT_ICE, "SCORE");
    page_score(LABEL_COLUMN + 7, SCORE_ROW, FONT_GOLD, &run.points);
    if (is_practice()) {
        run.phase = RUN_LOST;
        page_centre(GAUGE_ROW, FONT_GOLD, "FIRE: TRY AGAIN");
        page_centre(GAUGE_ROW + 3, FONT_ICE, "BOMB: CHOOSE ANOTHER");
        return;
    }
    if (run.continues_used >= RUN_CONTINUES || game_setup.start == START_DEMO) {
        give_up();
        return;
    }
    text_print(LABEL_COLUMN, OFFER_ROW, FONT_GOLD, "CONTINUE?");
    draw_countdown(COUNTDOWN_SECONDS);
    page_centre(HELP_ROW, FONT_ICE, "FIRE: FLY ON, SCORE RESETS");
    page_centre(HELP_ROW + 2, FONT_ICE, "BOMB: STOP, KEEP THE SCORE");
    text_print(LABEL_COLUMN - 1, HELP_ROW + 5, FONT_ICE, "CONTINUES LEFT");
    text_number(LABEL_COLUMN + 14, HELP_ROW + 5, FONT_GOLD,
                (uint16_t)(RUN_CONTINUES - run.continues_used), 1);
}

static void offer_continue(void) {
    uint8_t seconds = (uint8_t)(scene.ticks / TICKS_PER_SECOND);
    bool declined = scene.ticks >= SKIP_AFTER && (buttons.pressed & BUTTON_BOMB);
    if (page_skipped(SKIP_AFTER)) {
        run_continue();
        scene_change(SCENE_CARD);
    } else if (declined || seconds >= COUNTDOWN_SECONDS) {
        give_up();
    } else {
        draw_countdown(COUNTDOWN_SECONDS - seconds);
    }
}

static void offer_retry(void) {
    if (page_skipped(SKIP_AFTER)) {
        page_retry();
    } else if (scene.ticks >= PAGE_IDLE_LIMIT) {
        page_start(START_TITLE);
    } else if (scene.ticks >= SKIP_AFTER && (buttons.pressed & PAGE_BACK)) {
        scene_change(SCENE_PRACTICE);
    }
}

void game_over_tick(void) {
    if (is_practice()) {
        offer_retry();
    } else if (run.phase != RUN_LOST) {
        offer_continue();
    } else if (--game_over.ticks_left == 0 || page_skipped(SKIP_AFTER)) {
        page_leave_run();
    }
    page_glint(HEADING_TOP);
}
