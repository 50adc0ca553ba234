#include "game/play/boss.h"

#include "game/game.h"
#include "game/play/budget.h"
#include "game/play/cues.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/stage.h"
#include "game/run.h"

/* Its chores take turns, so that no tick has two. */
enum {
    CHORE_PERIOD = 16,
    SURVEY_BEAT = 2,
    FRAME_BEAT = 10
};

boss_state boss;

void boss_move(void) {
    uint8_t beat = stage.beat & (CHORE_PERIOD - 1);
    if (boss.step != BOSS_FIGHTS) {
        return;
    }
    if (!beat || (!(beat & (BOSS_FOLLOW_PERIOD - 1)) &&
                  (actors[BOSS_BODY_SLOT].mover.vx | actors[BOSS_BODY_SLOT].mover.vy))) {
        boss_follow_body();
    } else if (beat == FRAME_BEAT) {
        cover.frame = stage.beat & CHORE_PERIOD ? boss.phase.frames[1] : boss.phase.frames[0];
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
}
