/* The tally after a stage: its record counted into the score, a line at a time. */
#include "asset_ids.h"
#include "engine/core/sound.h"
#include "game/game.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"

#include <string.h>

enum {
    LINE_KILLS,
    LINE_GRAZES,
    LINE_OUTWITTED,
    LINE_MULTIPLIER,
    LINE_BOSS_TIME,
    LINE_COUNT
};

enum {
    FIRST_ROW = 6,
    TOTAL_ROW = 18,
    LABEL_COLUMN = 3,
    UNITS_COLUMN = 18,
    UNITS_WIDTH = 4,
    BONUS_COLUMN = 22,
    HEADING_TOP = 14,
    LINE_PAUSE = 20,
    LAST_PAUSE = 2 * TICKS_PER_SECOND,
    SKIP_AFTER = TICKS_PER_SECOND / 2,
    EASING = 8,     /* a tick counts this fraction of what is left */
    STEP_LIMIT = 40 /* times the largest worth, it is all that run_award takes at once */
};

typedef struct {
    const char *label;
    uint8_t worth; /* of one unit */
    uint8_t place;
} bonus_line;

/* Every line pays for something done, and none for something avoided. */
static const bonus_line lines[LINE_COUNT] = {{"SHOT DOWN", 2, SCORE_TENS},
                                             {"GRAZES", 5, SCORE_TENS},
                                             {"OUTWITTED", 2, SCORE_HUNDREDS},
                                             {"TOP MULTIPLIER", 1, SCORE_THOUSANDS},
                                             {"BOSS TIME LEFT", 1, SCORE_HUNDREDS}};

tally_state tally;

static uint16_t units_earned(void) {
    switch (tally.line) {
    case LINE_KILLS:
        return run.record.kills;
    case LINE_GRAZES:
        return run.record.grazes;
    case LINE_OUTWITTED:
        return run.record.outwitted;
    case LINE_MULTIPLIER:
        return run.record.best_boost + 1;
    default:
        return run.record.boss_seconds_left;
    }
}

static void draw_total(void) {
    page_score(BONUS_COLUMN, TOTAL_ROW, FONT_GOLD, &run.points);
}

void tally_enter(void) {
    memset(&tally, 0, sizeof tally);
    tally.wait = 2 * LINE_PAUSE;
    page_open(ASSET_TUNE_CLEAR);
    page_frame(ASSET_PICTURE_STAGE_CLEAR);
    text_print(LABEL_COLUMN, TOTAL_ROW, FONT_GOLD, "SCORE");
    draw_total();
}

static void draw_line(void) {
    uint8_t row = (uint8_t)(FIRST_ROW + 2 * tally.line);
    text_print(LABEL_COLUMN, row, FONT_ICE, lines[tally.line].label);
    text_number(UNITS_COLUMN, row, FONT_ICE, tally.counted, UNITS_WIDTH);
    page_score(BONUS_COLUMN, row, FONT_GOLD, &tally.bonus);
    draw_total();
}

/* The result is set before the last pause, so that a recorder sees it before any restart. */
static void finish(void) {
    tally.wait = LAST_PAUSE;
    bool goes_on = game_setup.start == START_RUN || game_setup.start == START_BOSS_RUSH;
    if (!goes_on || run.stage == stages_count() - 1) {
        run.phase = RUN_CLEARED;
    }
}

static void count(void) {
    const bonus_line *line = &lines[tally.line];
    uint16_t left = units_earned() - tally.counted;
    if (left) {
        uint16_t wanted = tally.hurried ? left : left / EASING + 1;
        uint8_t step = wanted < STEP_LIMIT ? (uint8_t)wanted : STEP_LIMIT;
        uint8_t amount = step * line->worth;
        tally.counted += step;
        score_add(&tally.bonus, amount, line->place);
        run_award(amount, line->place);
        sound_play_effect(ASSET_EFFECT_TALLY);
    }
    draw_line();
    if (left == 0) {
        tally.counted = 0;
        memset(&tally.bonus, 0, sizeof tally.bonus);
        tally.wait = tally.hurried ? 0 : LINE_PAUSE;
        if (++tally.line == LINE_COUNT) {
            finish();
        }
    }
}

static void move_on(void) {
    if (game_setup.start == START_PRACTICE) {
        scene_change(SCENE_PRACTICE);
    } else if (run.phase != RUN_CLEARED) {
        run.stage++;
        run_begin_stage();
        scene_change(game_setup.start == START_BOSS_RUSH ? SCENE_STAGE : SCENE_CARD);
    } else if (game_setup.start == START_RUN) {
        scene_change(SCENE_ENDING);
    } else {
        page_start(START_TITLE);
    }
}

void tally_tick(void) {
    if (page_skipped(SKIP_AFTER)) {
        tally.hurried = true;
        tally.wait = 0;
    }
    if (tally.wait) {
        tally.wait--;
    } else if (tally.line < LINE_COUNT) {
        count();
    } else {
        move_on();
    }
    page_glint(HEADING_TOP);
}
