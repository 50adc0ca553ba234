/* What a run shows on the status line:   0012340 #3 $2  X4 \\\\\\\--- 45   */
#include "game/play/hud.h"

#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/pause.h"
#include "game/play/reward.h"
#include "game/play/stage.h"
#include "game/run.h"

#include <string.h>

/* The parts leave no gaps, because a name or the pause's menu may have been there. */
enum {
    SCORE_COLUMN = 1,
    STOCK_COLUMN = 8,
    MULTIPLIER_COLUMN = 14,
    CLOCK_COLUMN = 30
};

static void put_spaces_until(uint8_t column) {
    while (hud_column < column) {
        hud_put(' ');
    }
}

/* In one ink, whichever columns it lies on. */
static void put_inked(const char *text, bool gold) {
    for (; *text; text++) {
        bool other = *text != ' ' && gold != (hud_column >= HUD_NOTE_COLUMN);
        hud_put((uint8_t)(other ? *text | HUD_OTHER_INK : *text));
    }
}

/* It changes many times a second, so it passes over the digits that stand. */
static void put_score(void) {
    const uint8_t *digit = run.points.digits;
    for (uint8_t column = SCORE_COLUMN; column != SCORE_COLUMN + SCORE_DIGITS; column++) {
        uint8_t character = '0' + *digit++;
        if (hud.shown[column] != character) {
            hud_column = column;
            hud_put(character);
        }
    }
}

static void put_stock(void) {
    hud_column = STOCK_COLUMN;
    hud_put_text(" #");
    hud_put('0' + run.lives);
    hud_put_text(" $");
    hud_put('0' + run.bombs);
}

/* Gold while there is one to lose. */
static void put_multiplier(void) {
    uint8_t ink = reward.boost ? HUD_OTHER_INK : 0;
    hud_column = MULTIPLIER_COLUMN;
    hud_put_text("  ");
    hud_put('X' | ink);
    hud_put((uint8_t)('1' + reward.boost) | ink);
    hud_put(' ');
}

static bool shows_gauge(void) {
    return boss.step >= BOSS_FIGHTS && boss.step <= BOSS_DIES && !run.aim && !reward.bonus_ticks;
}

static void put_gauge(void) {
    hud_column = HUD_NOTE_COLUMN;
    if (!boss.phase.gauge_step) { /* nothing is to be destroyed */
        hud_put_text("   SURVIVE ");
        return;
    }
    for (uint8_t cell = 0; cell != BOSS_GAUGE_CELLS; cell++) {
        hud_put(cell < boss.gauge ? '\\' : '-');
    }
    hud_put(' ');
}

static void put_clock(void) {
    if (shows_gauge()) {
        hud_column = CLOCK_COLUMN;
        hud_put_two_digits(boss.seconds_left);
    }
}

static void put_method(void) {
    static char name[AIM_NAME_SIZE];
    aim_method_name(run_method(stage.method), name);
    for (const char *letter = name; *letter; letter++) {
        hud_put((uint8_t)(*letter >= 'a' ? *letter - 'a' + 'A' : *letter));
    }
}

static void put_note(void) {
    hud_column = HUD_NOTE_COLUMN;
    if (reward.bonus_ticks) {
        hud_put_text(" BONUS ");
        if (reward.bonus_thousands < 10) {
            hud_put('0' + reward.bonus_thousands);
        } else {
            hud_put_two_digits(reward.bonus_thousands);
        }
        hud_put_text("000");
    } else if (game_setup.start == START_DEMO) {
        hud_put_text("DEMO: ANY KEY");
    } else if (boss.step && boss.step < BOSS_FIGHTS && !run.aim) {
        hud_put_text("-- WARNING --");
    } else {
        put_method();
    }
    put_spaces_until(SCREEN_COLUMNS);
}

static void put_phase_name(void) {
    hud_column = STOCK_COLUMN;
    put_spaces_until((uint8_t)(SCREEN_COLUMNS - 1 - strlen(boss.phase.name)));
    put_inked(boss.phase.name, true);
    put_spaces_until(SCREEN_COLUMNS);
}

static void put_pause_menu(void) {
    static const char *const choices[PAUSE_CHOICES] = {"RESUME ", "RETRY ", "TITLE "};
    hud_column = SCORE_COLUMN;
    put_inked("PAUSED:  ", false);
    for (uint8_t choice = 0; choice != PAUSE_CHOICES; choice++) {
        put_inked(choice == pause_menu.choice ? "]" : " ", true);
        put_inked(choices[choice], choice == pause_menu.choice);
    }
}

static void update(uint8_t parts, uint8_t price, void (*put)(void)) {
    if (budget_try_urgent(price)) {
        hud_kept_up = true;
        put();
        if (hud_kept_up) {
            hud.stale &= (uint8_t)~parts;
        }
    }
}

void hud_tick(void) {
    if (scene.paused) {
        if (hud.stale) {
            update(HUD_ALL, PRICE_HUD_LINE, put_pause_menu);
        }
    } else if (hud.name_ticks && !reward.bonus_ticks && (hud.stale & ~HUD_SCORE)) {
        update(HUD_ALL & ~HUD_SCORE, PRICE_HUD_LINE, put_phase_name);
    } else if (hud.stale & HUD_STOCK) {
        update(HUD_STOCK, PRICE_HUD_NUMBER, put_stock);
    } else if (hud.stale & HUD_MULTIPLIER) {
        update(HUD_MULTIPLIER, PRICE_HUD_NUMBER, put_multiplier);
    } else if (hud.stale & HUD_NOTE) {
        if (shows_gauge()) {
            update(HUD_NOTE, PRICE_HUD_GAUGE, put_gauge);
        } else {
            update(HUD_NOTE, PRICE_HUD_NOTE, put_note);
        }
    } else if (hud.stale & HUD_CLOCK) {
        update(HUD_CLOCK, PRICE_HUD_NUMBER, put_clock);
    } else if (hud.stale) {
        update(HUD_SCORE, PRICE_HUD_SCORE, put_score);
    }
}
