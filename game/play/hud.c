/* What a run shows on the status line:   0012340 #3 $2 &07 \\\\\\\--- 45   */
#include "game/play/hud.h"

#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/reward.h"
#include "game/play/stage.h"
#include "game/run.h"

enum {
    SCORE_COLUMN = 1,
    STOCK_COLUMN = 9,
    CHAIN_COLUMN = 15,
    CLOCK_COLUMN = 30
};

static void put_score(void) {
    hud_column = SCORE_COLUMN;
    for (uint8_t i = 0; i != SCORE_DIGITS; i++) {
        hud_put((char)('0' + run.points.digits[i]));
    }
}

static void put_stock(void) {
    hud_column = STOCK_COLUMN;
    hud_put('#');
    hud_put((char)('0' + run.lives));
    hud_column++;
    hud_put('$');
    hud_put((char)('0' + run.bombs));
}

static void put_chain(void) {
    hud_column = CHAIN_COLUMN;
    hud_put('&');
    hud_put_two_digits(reward.chain);
}

static bool shows_gauge(void) {
    return boss.step >= BOSS_FIGHTS && !scene.paused && !run.aim;
}

static void put_gauge(void) {
    hud_column = HUD_NOTE_COLUMN;
    for (uint8_t cell = 0; cell != BOSS_GAUGE_CELLS; cell++) {
        hud_put(cell < boss.gauge ? '\\' : '-');
    }
    hud_put(' ');
}

static void put_clock(void) {
    if (shows_gauge()) {
        hud_column = CLOCK_COLUMN;
        hud_put_two_digits(run.record.boss_seconds_left);
    }
}

static void put_note(void) {
    static char name[AIM_NAME_SIZE];
    const char *note = name;
    if (scene.paused) {
        note = "PAUSE  Q:QUIT";
    } else if (game_setup.start == START_DEMO) {
        note = "DEMO: ANY KEY";
    } else if (boss.step && !run.aim) {
        note = "-- WARNING --";
    } else {
        aim_method_name(run_method(stage.method), name);
    }
    for (hud_column = HUD_NOTE_COLUMN; *note; note++) {
        hud_put(*note >= 'a' ? (char)(*note - 'a' + 'A') : *note);
    }
    while (hud_column != SCREEN_COLUMNS) {
        hud_put(' ');
    }
}

static void update(uint8_t part, uint8_t price, void (*put)(void)) {
    if (budget_try_urgent(price)) {
        hud_kept_up = true;
        put();
        if (hud_kept_up) {
            hud.stale &= (uint8_t)~part;
        }
    }
}

void hud_tick(void) {
    if (hud.stale & HUD_STOCK) {
        update(HUD_STOCK, PRICE_HUD_NUMBER, put_stock);
    } else if (hud.stale & HUD_NOTE) {
        if (shows_gauge()) {
            update(HUD_NOTE, PRICE_HUD_GAUGE, put_gauge);
        } else {
            update(HUD_NOTE, PRICE_HUD_NOTE, put_note);
        }
    } else if (hud.stale & HUD_CLOCK) {
        update(HUD_CLOCK, PRICE_HUD_NUMBER, put_clock);
    } else if (hud.stale & HUD_CHAIN) {
        update(HUD_CHAIN, PRICE_HUD_NUMBER, put_chain);
    } else if (hud.stale) {
        update(HUD_SCORE, PRICE_HUD_SCORE, put_score);
    }
}
