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

/* A part is composed here, and then show writes the cells that differ. Most do not, and this passes
 * over them far faster than hud_put. */
static uint8_t line[SCREEN_COLUMNS];

static uint8_t cells_left;

/* Counts off the cells that are shown already. There is at least one cell left. */
static void pass_shown_cells(const uint8_t *shown, const uint8_t *wanted) {
    uint8_t left = cells_left;
    do {
        if (*wanted != *shown) {
            break;
        }
        wanted++;
        shown++;
    } while (--left);
    cells_left = left;
}

static void show(uint8_t first, uint8_t end) {
    static uint8_t end_column;
    end_column = end;
    hud_column = first;
    while (hud_kept_up && hud_column != end_column) {
        cells_left = end_column - hud_column;
        pass_shown_cells(&hud.shown[hud_column], &line[hud_column]);
        hud_column = end_column - cells_left;
        if (cells_left) {
            hud_put(line[hud_column]);
        }
    }
}

/* Without the string's end. */
#define COMPOSE(column, literal) memcpy(&line[column], literal, sizeof(literal) - 1)

static void compose_two_digits(uint8_t column, uint8_t number) {
    uint8_t tens = '0';
    for (; number >= 10; number -= 10) {
        tens++;
    }
    line[column] = tens;
    line[(uint8_t)(column + 1)] = '0' + number;
}

/* Changes these cells from their columns' own ink to the other. */
static void swap_ink(uint8_t first, uint8_t end) {
    for (uint8_t column = first; column < end; column++) {
        line[column] ^= HUD_OTHER_INK;
    }
}

static void put_score(void) {
    const uint8_t *digit = run.points.digits;
    uint8_t *cell = &line[SCORE_COLUMN];
    for (uint8_t left = STOCK_COLUMN - SCORE_COLUMN; left; left--) {
        *cell++ = '0' + *digit++;
    }
    show(SCORE_COLUMN, STOCK_COLUMN);
}

static void put_stock(void) {
    COMPOSE(STOCK_COLUMN, " #0 $0");
    line[STOCK_COLUMN + 2] += run.lives;
    line[STOCK_COLUMN + 5] += run.bombs;
    show(STOCK_COLUMN, MULTIPLIER_COLUMN);
}

/* Gold while there is one to lose. */
static void put_multiplier(void) {
    COMPOSE(MULTIPLIER_COLUMN, "  X1 ");
    if (reward.boost) {
        line[MULTIPLIER_COLUMN + 3] += reward.boost;
        swap_ink(MULTIPLIER_COLUMN + 2, MULTIPLIER_COLUMN + 4);
    }
    show(MULTIPLIER_COLUMN, HUD_NOTE_COLUMN);
}

static bool shows_gauge(void) {
    return boss.step >= BOSS_FIGHTS && boss.step <= BOSS_DIES && !run.aim && !reward.bonus_ticks;
}

static void put_gauge(void) {
    if (boss.phase.gauge_step) {
        COMPOSE(HUD_NOTE_COLUMN, "---------- ");
        uint8_t *cell = &line[HUD_NOTE_COLUMN];
        for (uint8_t left = boss.gauge; left; left--) {
            *cell++ = '\\';
        }
    } else { /* nothing is to be destroyed */
        COMPOSE(HUD_NOTE_COLUMN, "   SURVIVE ");
    }
    show(HUD_NOTE_COLUMN, CLOCK_COLUMN);
}

static void put_clock(void) {
    if (shows_gauge()) {
        compose_two_digits(CLOCK_COLUMN, boss.seconds_left);
        show(CLOCK_COLUMN, SCREEN_COLUMNS);
    }
}

static void compose_method(void) {
    static char name[AIM_NAME_SIZE];
    uint8_t *cell = &line[HUD_NOTE_COLUMN];
    aim_method_name(run_method(stage.method), name);
    memset(cell, ' ', SCREEN_COLUMNS - HUD_NOTE_COLUMN);
    for (const char *letter = name; *letter; letter++) {
        *cell++ = (uint8_t)(*letter >= 'a' ? *letter - 'a' + 'A' : *letter);
    }
}

static void compose_bonus(void) {
    enum {
        THOUSANDS_COLUMN = HUD_NOTE_COLUMN + 7
    };
    COMPOSE(HUD_NOTE_COLUMN, " BONUS 00000 ");
    compose_two_digits(THOUSANDS_COLUMN, reward.bonus_thousands);
    if (line[THOUSANDS_COLUMN] == '0') {
        line[THOUSANDS_COLUMN] = ' ';
    }
}

static void put_note(void) {
    if (reward.bonus_ticks) {
        compose_bonus();
    } else if (game_setup.start == START_DEMO) {
        COMPOSE(HUD_NOTE_COLUMN, "DEMO: ANY KEY");
    } else if (boss.step && boss.step < BOSS_FIGHTS && !run.aim) {
        COMPOSE(HUD_NOTE_COLUMN, "-- WARNING --");
    } else {
        compose_method();
    }
    show(HUD_NOTE_COLUMN, SCREEN_COLUMNS);
}

/* In gold, ending a cell from the right edge. */
static void put_phase_name(void) {
    uint8_t length = (uint8_t)strlen(boss.phase.name);
    uint8_t first = SCREEN_COLUMNS - 1 - length;
    memset(&line[STOCK_COLUMN], ' ', SCREEN_COLUMNS - STOCK_COLUMN);
    memcpy(&line[first], boss.phase.name, length);
    swap_ink(first, HUD_NOTE_COLUMN);
    show(STOCK_COLUMN, SCREEN_COLUMNS);
}

/* In white, but for the choice under the arrow. */
static void put_pause_menu(void) {
    static const uint8_t arrow_columns[PAUSE_CHOICES + 1] = {10, 18, 25, SCREEN_COLUMNS};
    uint8_t arrow = arrow_columns[pause_menu.choice];
    COMPOSE(0, " PAUSED:   RESUME  RETRY  TITLE ");
    line[arrow] = ']';
    swap_ink(HUD_NOTE_COLUMN, SCREEN_COLUMNS);
    swap_ink(arrow, arrow_columns[pause_menu.choice + 1]);
    show(0, SCREEN_COLUMNS);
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
