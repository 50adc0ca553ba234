#include "game/play/boss.h"

#include "game/play/effort.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/kernels/field_step.h"
#include "game/play/stage.h"
#include "game/run.h"

/* Its chores take turns, so that no tick has two. */
enum {
    BEATS = 4,
    MOVE_BEAT = 0,
    CHORE_PERIOD = 16,
    SURVEY_BEAT = 2,
    FRAME_BEAT = 10,
    TICKS_PER_SECOND = 60,

    MOVE_EFFORT = EFFORT(850),
    SURVEY_EFFORT = EFFORT(3100),
    FRAME_EFFORT = EFFORT(650),
    INTERLUDE_EFFORT = EFFORT(1000)
};

boss_state boss;

void boss_show_frame(uint8_t frame) {
    const uint8_t *block = stage_map();
    boss.shape = ((const stage_header *)block)->boss_shapes[frame];
    boss.effort = block[boss.shape];
}

uint8_t boss_x(void) {
    return (uint8_t)(boss.column * 8 + boss.columns * 4);
}

uint8_t boss_y(void) {
    return (uint8_t)((boss.row - FIELD_SPARE_ROWS) * 8 + boss.rows * 4);
}

/* One cell towards where the body is, if it is more than half a cell away. */
void boss_move(void) {
    if (boss.step != BOSS_FIGHTS || (stage.beat & (BEATS - 1)) != MOVE_BEAT) {
        return;
    }
    effort_charge(MOVE_EFFORT);
    uint8_t body = PIXEL(actors[BOSS_BODY_SLOT].mover.x);
    uint8_t centre = boss_x();
    if (body > (uint8_t)(centre + 4) && (uint8_t)(boss.column + boss.columns) < SCREEN_COLUMNS) {
        boss.column++;
        sweep.drift_x = 8;
    } else if (body < (uint8_t)(centre - 4) && boss.column) {
        boss.column--;
        sweep.drift_x = (uint8_t)-8;
    }
    body = PIXEL(actors[BOSS_BODY_SLOT].mover.y);
    centre = boss_y();
    if (body > (uint8_t)(centre + 4) &&
        (uint8_t)(boss.row + boss.rows) < FIELD_SPARE_ROWS + BOSS_LOWEST_ROW) {
        boss.row++;
        sweep.drift_y = 8;
    } else if (body < (uint8_t)(centre - 4) && boss.row > FIELD_SPARE_ROWS + 1) {
        boss.row--;
        sweep.drift_y = (uint8_t)-8;
    }
}

void boss_draw(void) {
    static uint8_t *corner;
    if (boss.shape) {
        corner = field_cells + (uint16_t)(boss.row * SCREEN_COLUMNS) + boss.column;
        field_overlay(stage_map() + boss.shape + 1, corner);
    }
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
        effort_charge(INTERLUDE_EFFORT);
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
    uint8_t beat = stage.beat & (CHORE_PERIOD - 1);
    if (beat == FRAME_BEAT && effort_spend(FRAME_EFFORT)) {
        boss_show_frame(stage.beat & CHORE_PERIOD ? boss.phase.frames[1] : boss.phase.frames[0]);
    } else if (beat == SURVEY_BEAT && stage.next_spawn_tick == END_OF_SPAWNS &&
               effort_insist(SURVEY_EFFORT)) {
        survey();
    }
}
