/* The boss between its fights: it arrives, reels and dies. */
#include "asset_ids.h"
#include "engine/core/random.h"
#include "engine/core/sound.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/cues.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/stage.h"
#include "game/run.h"

#include <string.h>

enum {
    WARNING_TICKS = 140,
    REEL_TICKS = 70,
    DEATH_TICKS = 220,
    GONE_TICK = 150, /* of the death */
    RESTING_ROW = 2,
    BLAST_PERIOD = 4
};

static const stage_header *header(void) {
    return (const stage_header *)stage_map();
}

static void take_step(uint8_t step) {
    boss.step = step;
    boss.ticks = 0;
    hud_touch(HUD_NOTE | HUD_CLOCK);
}

static void read_phase(void) {
    const uint8_t *block = stage_map();
    const boss_phase *phases = (const boss_phase *)(block + ((const stage_header *)block)->phases);
    memcpy(&boss.phase, &phases[boss.phase_number], sizeof boss.phase);
    stage.method = boss.phase.method;
    stage_dress_field();
}

void boss_arrive(void) {
    bullets_clear();
    if (!enemies_rout() || !budget_try_urgent(PRICE_BOSS_ARRIVE)) {
        return;
    }
    run.record.boss_seconds_left = header()->boss_seconds;
    field_open(header()->sky);
    cover_load(header()->cover);
    cover.row = cover.rows + RESTING_ROW < SCREEN_ROWS ? RESTING_ROW : 1;
    read_phase();
    sound_reset();
    sound_play_effect(ASSET_EFFECT_WARNING);
    scene.current = SCENE_BOSS;
    take_step(BOSS_LOADS);
}

static void load(void) {
    if (boss.ticks < WARNING_TICKS) {
        boss.ticks++;
    } else if (cover.step == COVER_HIDDEN && budget_try(PRICE_BOSS_PHASE)) {
        sound_play_tune(header()->boss_tune);
        cover.frame = boss.phase.frames[0];
        cover_appear();
        take_step(BOSS_APPEARS);
    }
}

static void begin_phase(void) {
    if (!budget_try(PRICE_BOSS_PHASE)) {
        return;
    }
    enemy_start body = {boss.phase.body, boss_x(), boss_y(), 0, AIM_DOWN};
    enemies_add_boss_body(&body);
    field.grid = boss.phase.grid;
    cues_begin(boss.phase.cues, 0);
    boss.gauge = BOSS_GAUGE_CELLS;
    reward_begin_phase();
    take_step(BOSS_FIGHTS);
}

static void end_phase(void) {
    bullets_clear();
    if (!enemies_rout() || !budget_try_urgent(PRICE_BOSS_PHASE)) {
        return;
    }
    field.grid = 0;
    reward_end_phase(run.record.boss_seconds_left != 0);
    if (++boss.phase_number == header()->phase_count) {
        sound_reset();
        cover.frame = BOSS_FRAMES - 1;
        take_step(BOSS_DIES);
    } else {
        read_phase();
        cover.frame = boss.phase.frames[0];
        take_step(BOSS_REELS);
    }
}

static void blast(void) {
    if (!(boss.ticks & (BLAST_PERIOD - 1)) && budget_try(PRICE_BOSS_BLAST)) {
        uint8_t x = (uint8_t)(boss_x() + (random_byte() & 127) - 64);
        enemies_add_explosion(x, (uint8_t)(boss_y() + (random_byte() & 31) - 16));
        if (!(boss.ticks & (4 * BLAST_PERIOD - 1))) {
            sound_play_effect(ASSET_EFFECT_BIG_EXPLOSION);
        }
    }
}

static void die(void) {
    player.safe_ticks = 2;
    if (++boss.ticks == DEATH_TICKS) {
        stage_leave(SCENE_TALLY);
    } else if (boss.ticks < GONE_TICK) {
        blast();
    } else {
        cover_vanish();
    }
}

void boss_play_interlude(void) {
    switch (boss.step) {
    case BOSS_LOADS:
        load();
        break;
    case BOSS_APPEARS:
        if (cover.step == COVER_SOLID) {
            begin_phase();
        }
        break;
    case BOSS_FIGHTS:
        end_phase();
        break;
    case BOSS_REELS:
        if (boss.ticks < REEL_TICKS) {
            boss.ticks++;
            blast();
        } else {
            begin_phase();
        }
        break;
    default:
        die();
        break;
    }
}
