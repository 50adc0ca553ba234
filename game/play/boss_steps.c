#include "game/play/boss_steps.h"

#include "asset_ids.h"
#include "engine/core/field/cover.h"
#include "engine/core/field/sky.h"
#include "engine/core/scroll.h"
#include "engine/core/sound.h"
#include "game/play/boss.h"
#include "game/play/budget.h"
#include "game/play/bullets.h"
#include "game/play/cues.h"
#include "game/play/enemies.h"
#include "game/play/hud.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/play/sheets.h"
#include "game/play/tile_bullets.h"
#include "game/run.h"

#include <string.h>

enum {
    WARNING_TICKS = 110,
    REEL_TICKS = 20, /* as long as its parts' explosions keep their slots */
    NAME_TICKS = 100,
    HALF_CELL = TILE_BYTES / 2,
    KEEPS_SAFE = 2 /* safe ticks that last until the next tick's hits have been judged */
};

boss_state boss;

static void go_to(uint8_t step) {
    boss.step = step;
    boss.ticks = 0;
    hud.name_ticks = step == BOSS_FIGHTS && boss.phase.name[0] ? NAME_TICKS : 0;
    hud_touch(HUD_ALL);
}

static bool has_waited(uint8_t ticks) {
    if (boss.ticks == ticks) {
        return true;
    }
    boss.ticks++;
    return false;
}

static void stop_cues(void) {
    stage.next_cue_tick = END_OF_CUES;
}

static void read_phase(void) {
    const uint8_t *block = stage_map();
    const boss_phase *phases = (const boss_phase *)(block + ((const stage_header *)block)->phases);
    memcpy(&boss.phase, &phases[boss.phase_index], sizeof boss.phase);
    stage.method = boss.phase.method;
    boss.seconds_left = boss.phase.seconds;
}

static void take_place(void) {
    boss.x = boss.phase.x;
    boss.y = boss.phase.y;
    cover.column = (uint8_t)(boss.x - cover.columns * HALF_CELL) / TILE_BYTES;
    cover.row = (uint8_t)(boss.y - cover.rows * HALF_CELL) / TILE_BYTES;
}

static void open_sky(void) {
    field_open(boss.phase.sky);
    tile_bullets_dress(run_method(stage.method));
    take_place();
}

static void load_picture(void) {
    cover_load(boss.phase.cover);
    take_place();
}

/* Not in the same tick as open_sky: the two together might never find the time. */
static bool picture_is_due(void) {
    return cover.asset != boss.phase.cover;
}

static bool has_loaded(void) {
    return field_is_ready() && cover.step != COVER_LOADS;
}

static void play_tune(void) {
    if (boss.phase.tune) {
        sound_play_tune(boss.phase.tune);
    }
}

static void meet(void) {
    read_phase();
    sheets_begin(boss.phase.sheets);
    open_sky();
    if (!boss.phase.is_midboss) {
        scene.current = SCENE_BOSS;
    }
}

/* ---- The steps ---- */

static void notice_stop(void) {
    boss.next_wave = stage.next_cue;
    stop_cues();
    boss.step = BOSS_CLEARS;
}

static void clear(void) {
    bullets_clear();
    if (!enemies_rout() || !budget_try_urgent(PRICE_BOSS_ARRIVE)) {
        return;
    }
    meet();
    go_to(BOSS_LOADS);
    if (boss.phase.is_midboss) {
        boss.ticks = WARNING_TICKS;
    } else {
        sound_reset();
    }
    sound_play_effect(ASSET_EFFECT_WARNING);
}

/* A wipe draws a picture that has already appeared, unseen, as an empty frame. */
static void load_picture_to_arrive(void) {
    load_picture();
    if (boss.phase.blank_frame) {
        cover.frame = boss.phase.blank_frame;
        cover_appear();
    }
}

static void load(void) {
    bool has_warned = has_waited(WARNING_TICKS);
    if (picture_is_due()) {
        if (budget_try_urgent(PRICE_BOSS_PICTURE)) {
            load_picture_to_arrive();
        }
    } else if (sheets_load_next() && has_warned && field_is_ready() && !cover_has_work() &&
               budget_try(PRICE_BOSS_PHASE)) {
        play_tune();
        cues_begin(boss.phase.arrival, 0);
        go_to(BOSS_ARRIVES);
    }
}

static void begin_phase(void) {
    static enemy_start body;
    cover.frame = boss.phase.frames[0];
    cover_appear();
    if ((boss.phase.cover && !cover_is_up_to_date()) || !budget_try(PRICE_BOSS_BEGIN_PHASE)) {
        return;
    }
    if (boss.phase.cover) {
        cover_promise(boss.phase.frames[0], boss.phase.frames[1], boss.phase.moves);
    }
    body.type = boss.phase.body;
    body.x = boss.x;
    body.y = boss.y;
    body.heading = AIM_DOWN;
    enemies_add_boss_body(&body);
    field.grid = boss.phase.grid ? FIELD_GRID_TILE : 0;
    cues_begin(boss.phase.cues, 0);
    boss.gauge = boss.phase.gauge_step ? BOSS_GAUGE_CELLS : 0;
    boss.survey_is_due = false;
    reward_begin_phase();
    go_to(BOSS_FIGHTS);
}

static void arrive(void) {
    budget_hold_guns();
    if (cues_have_ended()) {
        begin_phase();
    }
}

/* A phase with nothing to destroy is won by outlasting it. */
static void yield(void) {
    stop_cues();
    bullets_clear();
    if (!enemies_rout() || !budget_try_urgent(PRICE_BOSS_END_PHASE)) {
        return;
    }
    if (boss.phase.is_last && !boss.phase.is_midboss) {
        sound_reset();
    }
    if (boss.phase.cover) {
        cover_take_back_promise();
    }
    field.grid = 0;
    run.record.boss_seconds_left = boss.seconds_left;
    reward_end_phase(!boss.gauge);
    boss.gauge = 0;
    boss.phase_index++;
    if (boss.phase.is_last) {
        cues_begin(boss.phase.death, 0);
        go_to(BOSS_DIES);
    } else {
        read_phase();
        tile_bullets_dress(run_method(stage.method));
        cover.frame = boss.phase.frames[0];
        go_to(BOSS_REELS);
    }
}

/* The picture dissolves before it moves, and before the sky changes: its tiles hold the sky's
 * colour. It comes back as the phase begins. */
static void change_scene(void) {
    cover_vanish();
    if (cover_has_work()) {
        return;
    }
    if (sky.asset == boss.phase.sky) {
        take_place();
        return;
    }
    if (!budget_try_urgent(PRICE_BOSS_SKY)) {
        return;
    }
    if (!boss.phase.is_placed) {
        boss.phase.x = boss.x;
        boss.phase.y = boss.y;
    }
    open_sky();
}

static void reel(void) {
    bool has_rested = has_waited(REEL_TICKS);
    if (sky.asset != boss.phase.sky ||
        (boss.phase.is_placed && (boss.x != boss.phase.x || boss.y != boss.phase.y))) {
        change_scene();
    } else if (picture_is_due()) {
        if (budget_try_urgent(PRICE_BOSS_PICTURE)) {
            load_picture();
        }
    } else if (has_rested && has_loaded()) {
        begin_phase();
    }
}

static void die(void) {
    budget_hold_guns();
    if (player.safe_ticks < KEEPS_SAFE) {
        player.safe_ticks = KEEPS_SAFE;
    }
    if (!cues_have_ended()) {
        return;
    }
    if (!boss.phase.is_midboss) {
        stage_leave(SCENE_TALLY);
    } else if (enemies_rout() && budget_try_urgent(PRICE_BOSS_PHASE)) {
        bullets_clear();
        field_close();
        sheets_begin(((const stage_header *)stage_map())->sheets);
        go_to(BOSS_CLOSES);
    }
}

static void close_field(void) {
    if (!field.shown) {
        scroll_resume();
        boss.step = BOSS_LEAVES;
    }
}

static void leave(void) {
    if (!sheets_load_next() || scroll.reloads || !budget_try(PRICE_BOSS_PHASE)) {
        return;
    }
    const stage_header *header = (const stage_header *)stage_map();
    stage.method = header->method;
    if (boss.phase.tune) {
        sound_play_tune(header->tune);
    }
    cues_begin(boss.next_wave, scroll.leg.first_tick);
    go_to(BOSS_NONE);
}

void boss_take_step(void) {
    static void (*const steps[])(void) = {
        [BOSS_NONE] = notice_stop, [BOSS_CLEARS] = clear,       [BOSS_LOADS] = load,
        [BOSS_ARRIVES] = arrive,   [BOSS_YIELDS] = yield,       [BOSS_REELS] = reel,
        [BOSS_DIES] = die,         [BOSS_CLOSES] = close_field, [BOSS_LEAVES] = leave};
    if (budget_try_urgent(PRICE_BOSS_STEP)) {
        steps[boss.step]();
    }
}

void boss_skip_arrival(void) {
    notice_stop();
    meet();
    sheets_load_all();
    if (picture_is_due()) {
        load_picture();
    }
    cover.frame = boss.phase.frames[0];
    cover_appear();
    while (field.step == FIELD_OPENS) {
        tile_bullets_tick(UINT16_MAX);
        field_present();
    }
    while (field_has_work()) {
        field_work(UINT16_MAX);
    }
    play_tune();
    go_to(BOSS_REELS);
}

void boss_play_cue(const stage_cue *cue) {
    uint8_t x = cue->x;
    switch (cue->kind) {
    case CUE_BLAST:
        enemies_add_explosion(boss.x + x, boss.y + cue->y);
        break;
    case CUE_LOUD_BLAST:
        enemies_add_explosion(boss.x + x, boss.y + cue->y);
        sound_play_effect(ASSET_EFFECT_BIG_EXPLOSION);
        break;
    case CUE_SOUND:
        sound_play_effect(x);
        break;
    case CUE_FRAME:
        cover.frame = x;
        break;
    case CUE_APPEAR:
        cover_appear();
        break;
    case CUE_VANISH:
        cover_vanish();
        break;
    default:
        break;
    }
}
