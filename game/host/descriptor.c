#include "game/host/descriptor.h"

#include "asset_ids.h"
#include "engine/core/scroll_format.h"
#include "game/host/trials.h"
#include "game/play/reward.h"
#include "game/play/stage_format.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/screens/screens.h"
#include "game/stages.h"
#include "game/state.h"

uint32_t score_to_number(const score *points) {
    uint32_t number = 0;
    for (int i = 0; i < SCORE_DIGITS; i++) {
        number = number * 10 + points->digits[i];
    }
    return number;
}

score score_from_number(uint32_t number) {
    score points;
    for (int i = SCORE_DIGITS - 1; i >= 0; i--) {
        points.digits[i] = (uint8_t)(number % 10);
        number /= 10;
    }
    return points;
}

static game_status status(void) {
    static const uint8_t trial_states[] = {
        [PHASE_BEGUN] = TRIAL_BEGUN, [PHASE_ENDED] = TRIAL_ENDED, [PHASE_CLEAN] = TRIAL_CLEARED};
    bool is_playing = run.phase == RUN_PLAYING && game_setup.start != START_DEMO;
    bool is_in_stage = scene.current == SCENE_STAGE || scene.current == SCENE_BOSS;
    return (game_status){
        .score = score_to_number(&run.points),
        .stage = run.phase == RUN_CLEARED ? STAGE_CLEARED : run.stage,
        .restarts = game_restarts,
        .is_run = game_setup.start == START_RUN || game_setup.start == START_PRACTICE ||
                  game_setup.start == START_BOSS_RUSH,
        .milestone = (uint16_t)(run.stage << 8 | run.phase),
        .is_playing = is_playing,
        .is_fighting =
            !scene.paused && (scene.current == SCENE_STORM || (is_playing && is_in_stage)),
        .scores_entered = high_scores.inserts,
        .newest_score = high_scores.newest ? &high_scores.entries[high_scores.newest - 1] : NULL,
        .trial = {.step = run.boss_phase_steps,
                  .state = trial_states[run.boss_phase],
                  .points = score_to_number(&run.points) + 10U * reward.owed,
                  .is_choosing = scene.current == SCENE_PRACTICE},
    };
}

static const void *unentered_score(void) {
    static high_score unsigned_entry;
    if (scene.current == SCENE_INITIALS) {
        return &initials.entry;
    }
    if (!page_is_in_a_run() || run.unranked || high_scores_place(&run.points) == HIGH_SCORE_COUNT) {
        return NULL;
    }
    high_scores_describe_run(&unsigned_entry);
    return &unsigned_entry;
}

static int highest(const game_field *member, const void *bytes) {
    const game_setup_state *setup = bytes;
    const asset_handle *blocks = (const void *)asset_map(stages_entry(setup->stage)->waves);
    const uint8_t *block = asset_map(blocks[setup->difficulty]);
    const stage_header *header = (const void *)block;
    const boss_phase *phases = (const void *)(block + header->phases);
    switch (member->offset) {
    case offsetof(game_setup_state, stage):
        return stages_count();
    case offsetof(game_setup_state, row):
        return STAGE_FIRST_ROW + phases[header->midboss_phases].line / SCROLL_ROW_LINES;
    case offsetof(game_setup_state, midboss):
        return header->midboss_phases;
    case offsetof(game_setup_state, phase):
        return header->boss_phases;
    default:
        return member->max;
    }
}

static bool has_left_the_title(void) {
    return page_is_in_a_run() || game_setup.start == START_LAB || game_setup.start == START_STORM;
}

static const game_command commands[] = {
    {"Retry", "Start this run or practice again", BUTTON_PAUSE | BUTTON_RETRY, page_is_in_a_run},
    {"Back to title", "A score that has earned a place is signed first", BUTTON_PAUSE | BUTTON_QUIT,
     has_left_the_title},
    {0},
};

static const game_part parts[] = {
    {"input", "msx_read_buttons"},
    {"player", "player_tick ship_fly weapons_fire reward_tick"},
    {"enemies", "boss_move boss_tick cues_play_next enemies_add enemies_tick threads_run_paths "
                "threads_run_guns threads_run_volleys"},
    {"bullets", "actors_fly actors_fly_backwards field_tick field_work"},
    {"collisions", "collisions_of_sprites"},
    {"scroll", "scroll_tick scroll_present"},
    {"upload", "hud_tick hud_put sprites_begin sprites_present field_present"},
    {"sound", "sound_tick"},
    {"other", "scene_tick"},
    {0},
};

const game_descriptor thetawing = {
    .words = &thetawing_words,
    .boot = game_boot,
    .tick = game_tick,
    .status = status,
    .regions = state_regions,
    .setup = KEPT(game_setup),
    .highest = highest,
    .scores = {KEPT(high_scores), game_restart, unentered_score},
    .trials = {phase_trials_count, phase_trials_describe, phase_trials_heading,
               "A clear is in time, with no death and no bomb", phase_trials_current},
    .commands = commands,
    .sound_names = ASSET_SOUND_NAMES,
    .loader = "scene_enter",
    .parts = parts,
    .bullets = STATE(bullet_total),
};
