/* The boss during a phase: its movement, its clock and its gauge. */
#include "game/play/boss.h"

#include "engine/core/field/cover.h"
#include "game/game.h"
#include "game/play/boss_steps.h"
#include "game/play/budget.h"
#include "game/play/cues.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/reward.h"

enum {
    FOLLOW_PERIOD = 4,
    FRAME_PERIOD = 16,
    SURVEY_PERIOD = 16,
    CELL = TILE_BYTES
};

#define BODY (actors[BOSS_BODY_SLOT].mover)

/* One cell towards the body on one axis, if that is more than half a cell away. */
static int8_t cell_towards(uint8_t body, uint8_t centre) {
    if (body > (uint8_t)(centre + CELL / 2)) {
        return 1;
    }
    return body < (uint8_t)(centre - CELL / 2) ? -1 : 0;
}

static void follow_by_cells(void) {
    budget_deduct(PRICE_BOSS_FOLLOW);
    int8_t right = cell_towards(PIXEL(BODY.x), boss.x);
    if ((uint8_t)(cover.column + right) <= (uint8_t)(SCREEN_COLUMNS - cover.columns)) {
        cover.column += (uint8_t)right;
        sweep.drift_x = (uint8_t)(right * CELL);
    }
    int8_t down = cell_towards(PIXEL(BODY.y), boss.y);
    if ((uint8_t)(cover.row + down - 1) < (uint8_t)(SCREEN_ROWS - cover.rows)) {
        cover.row += (uint8_t)down;
        sweep.drift_y = (uint8_t)(down * CELL);
    }
    boss.x += sweep.drift_x;
    boss.y += sweep.drift_y;
}

/* The body is about to take its own step, in the same pass as its parts. */
static void follow_by_pixels(void) {
    budget_deduct(PRICE_BOSS_FOLLOW);
    sweep.drift_x = (uint8_t)((uint16_t)(BODY.x + (uint16_t)BODY.vx) >> 8) - boss.x;
    sweep.drift_y = (uint8_t)((uint16_t)(BODY.y + (uint16_t)BODY.vy) >> 8) - boss.y;
    boss.x += sweep.drift_x;
    boss.y += sweep.drift_y;
}

static void count_second(void) {
    boss.ticks = 0;
    hud_touch(HUD_CLOCK);
    if (!--boss.seconds_left) {
        boss.step = BOSS_YIELDS;
    }
}

void boss_move(void) {
    if (boss.step != BOSS_FIGHTS) {
        return;
    }
    if (boss.phase.moves) {
        if (!cover.step) {
            follow_by_pixels();
        } else if (!(stage.beat & (FOLLOW_PERIOD - 1))) {
            follow_by_cells();
        }
    }
    if (hud.name_ticks && !reward.bonus_ticks) {
        if (!--hud.name_ticks) {
            hud_touch(HUD_ALL);
        }
    }
    if (!(stage.beat & (SURVEY_PERIOD - 1))) {
        boss.survey_is_due = boss.gauge;
    }
    if (++boss.ticks == TICKS_PER_SECOND) {
        count_second();
    }
}

static void survey(void) {
    static uint16_t strength;
    static uint8_t gauge;
    if (!budget_try_urgent(PRICE_BOSS_SURVEY)) {
        return;
    }
    boss.survey_is_due = false;
    strength = actors_vital_strength();
    gauge = 0;
    while (strength > boss.phase.gauge_step) {
        strength -= boss.phase.gauge_step;
        gauge++;
    }
    if (strength && gauge < BOSS_GAUGE_CELLS) {
        gauge++;
    }
    if (gauge != boss.gauge) {
        boss.gauge = gauge;
        hud_touch(HUD_NOTE);
    }
    if (!gauge) {
        boss.step = BOSS_YIELDS;
    }
}

void boss_tick(void) {
    if (boss.step != BOSS_FIGHTS) {
        boss_take_step();
        return;
    }
    cover.frame = stage.beat & FRAME_PERIOD ? boss.phase.frames[1] : boss.phase.frames[0];
    if (boss.survey_is_due && stage.next_cue_tick > boss.phase.last_vital_tick) {
        survey();
    }
}
