#include "game/play/boss.h"

#include "game/game.h"
#include "game/play/budget.h"
#include "game/play/cues.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/kernels/field_step.h"
#include "game/play/stage.h"
#include "game/run.h"

#include <string.h>

/* Its chores take turns, so that no tick has two. */
enum {
    FOLLOW_PERIOD = 4,
    CHORE_PERIOD = 16,
    SURVEY_BEAT = 2,
    FRAME_BEAT = 10
};

boss_state boss;

void boss_show_frame(uint8_t frame) {
    const uint8_t *block = stage_map();
    boss.frame = frame;
    memcpy(&boss.shape, block + ((const stage_header *)block)->boss_shapes[frame],
           sizeof boss.shape);
}

uint8_t boss_x(void) {
    return (uint8_t)(boss.column * 8 + boss.columns * 4);
}

uint8_t boss_y(void) {
    return (uint8_t)((boss.row - FIELD_SPARE_ROWS) * 8 + boss.rows * 4);
}

/* A whole picture takes time, and what is left must cover the collisions and the ship's shots. */
static bool may_redraw(void) {
    if (!boss.redraws) {
        uint8_t work = boss.shape.whole_work - boss.shape.rest_work;
        if (budget_covers(PRICE_BOSS_RESERVE, PRICE_EACH_BOSS_WORK, work)) {
            budget_deduct(PRICE_BOSS_REDRAW);
            budget_deduct_each(PRICE_EACH_BOSS_WORK, work);
            boss.redraws = true;
        }
    }
    return boss.redraws;
}

/* One cell towards the body on one axis, if that is more than half a cell away. */
static int8_t step_towards(uint8_t body, uint8_t centre) {
    if (body > (uint8_t)(centre + 4)) {
        return 1;
    }
    return body < (uint8_t)(centre - 4) ? -1 : 0;
}

/* A boss that cannot keep up holds its fire until it has. */
static void follow_body(void) {
    static int8_t right;
    static int8_t down;
    budget_deduct(PRICE_BOSS_FOLLOW);
    right = step_towards(PIXEL(actors[BOSS_BODY_SLOT].mover.x), boss_x());
    down = step_towards(PIXEL(actors[BOSS_BODY_SLOT].mover.y), boss_y());
    if ((uint8_t)(boss.column + right) > (uint8_t)(SCREEN_COLUMNS - boss.columns)) {
        right = 0;
    }
    if ((uint8_t)(boss.row + down - FIELD_SPARE_ROWS - 1) >=
        (uint8_t)(BOSS_LOWEST_ROW - boss.rows)) {
        down = 0;
    }
    boss.lags = (right | down) && !may_redraw();
    if (boss.redraws) {
        boss.column += (uint8_t)right;
        boss.row += (uint8_t)down;
        sweep.drift_x = (uint8_t)(right * 8);
        sweep.drift_y = (uint8_t)(down * 8);
    }
}

static void animate(void) {
    uint8_t frame = stage.beat & CHORE_PERIOD ? boss.phase.frames[1] : boss.phase.frames[0];
    if (frame != boss.frame && may_redraw()) {
        boss_show_frame(frame);
    }
}

static void overlay(stage_place runs) {
    static const uint8_t *shape;
    shape = stage_map() + runs;
    field_overlay(shape, field_cells + boss.corner);
}

static void draw_whole(void) {
    field.hole_count = 0;
    field.holes_row = boss.row - FIELD_SPARE_ROWS;
    field.holes_column = boss.column;
    memcpy(field.holes, boss.shape.holes, sizeof field.holes);
    boss.corner = (uint16_t)(boss.row * SCREEN_COLUMNS + boss.column);
    if (boss.shape.whole) {
        overlay(boss.shape.whole);
    }
}

void boss_draw(void) {
    if (boss.step != BOSS_FIGHTS) {
        budget_deduct_each(PRICE_EACH_BOSS_WORK, boss.shape.whole_work);
        draw_whole();
        return;
    }
    boss.redraws = false;
    if (boss.shape.rest_work) {
        budget_deduct_each(PRICE_EACH_BOSS_WORK, boss.shape.rest_work);
    }
    uint8_t beat = stage.beat & (CHORE_PERIOD - 1);
    if (boss.lags || !beat ||
        (!(beat & (FOLLOW_PERIOD - 1)) &&
         (actors[BOSS_BODY_SLOT].mover.vx | actors[BOSS_BODY_SLOT].mover.vy))) {
        follow_body();
    } else if (beat == FRAME_BEAT) {
        animate();
    }
    if (boss.redraws) {
        draw_whole();
        return;
    }
    field.hole_count = boss.shape.hole_count;
    if (boss.shape.rest) {
        overlay(boss.shape.rest);
    }
}

bool boss_hole_covers_ship(void) {
    uint8_t row = (sweep.ship_y >> 3) - field.holes_row;
    return row < field.hole_count && (uint8_t)((sweep.ship_x >> 3) - field.holes_column -
                                               field.holes[row].start) < field.holes[row].length;
}

static void survey(void) {
    static uint16_t strength;
    static uint8_t gauge;
    strength = actors_vital_strength();
    for (gauge = 0; strength > boss.phase.gauge_step; gauge++) {
        strength -= boss.phase.gauge_step;
    }
    if (strength && gauge < BOSS_GAUGE_CELLS) {
        gauge++;
    }
    if (gauge != boss.gauge) {
        boss.gauge = gauge;
        hud_touch(HUD_NOTE);
    }
}

void boss_tick(void) {
    if (boss.step != BOSS_FIGHTS || !boss.gauge) {
        budget_deduct(PRICE_BOSS_INTERLUDE);
        boss_play_interlude();
        return;
    }
    if (++boss.ticks == TICKS_PER_SECOND) {
        boss.ticks = 0;
        if (run.record.boss_seconds_left) {
            run.record.boss_seconds_left--;
            hud_touch(HUD_CLOCK);
        }
    }
    if ((stage.beat & (CHORE_PERIOD - 1)) == SURVEY_BEAT && cues_have_ended() &&
        budget_try_urgent(PRICE_BOSS_SURVEY)) {
        survey();
    }
    if (boss.lags) {
        budget_hold_guns();
    }
}
