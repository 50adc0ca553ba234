#include "game/scene.h"

#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/lab/lab.h"
#include "game/play/budget.h"
#include "game/play/stage.h"
#include "game/play/storm.h"
#include "game/screens/screens.h"

#include <stddef.h>

typedef struct {
    void (*enter)(void);
    void (*tick)(void);
    void (*present)(void);
} scene_steps;

static const scene_steps scenes[SCENE_COUNT] = {
    [SCENE_TITLE] = {title_enter, title_tick, NULL},
    [SCENE_SCORES] = {scores_enter, scores_tick, NULL},
    [SCENE_CARD] = {card_enter, card_tick, NULL},
    [SCENE_STAGE] = {stage_enter, stage_tick, stage_present},
    [SCENE_BOSS] = {NULL, stage_tick, stage_present},
    [SCENE_TALLY] = {tally_enter, tally_tick, NULL},
    [SCENE_GAME_OVER] = {game_over_enter, game_over_tick, NULL},
    [SCENE_ENDING] = {ending_enter, ending_tick, NULL},
    [SCENE_INITIALS] = {initials_enter, initials_tick, NULL},
    [SCENE_LAB] = {lab_enter, lab_tick, NULL},
    [SCENE_STORM] = {storm_enter, storm_tick, stage_present},
    [SCENE_HANGAR] = {hangar_enter, hangar_tick, NULL},
    [SCENE_PRACTICE] = {practice_enter, practice_tick, NULL},
    [SCENE_CONTROLS] = {controls_enter, controls_tick, NULL},
};

scene_state scene;

void scene_change(uint8_t next) {
    scene.next = next + 1;
}

void scene_enter(uint8_t next) {
    uint16_t dropped = hw_dropped_frames;
    scene.current = next;
    scene.next = 0;
    scene.ticks = 0;
    scene.paused = false;
    sound_reset();
    video_reset();
    sprites.table = 0;
    sprites.kept = 0;
    scenes[next].enter();
    hw_wait_frame();
    budget_begin();
    hw_dropped_frames = dropped;
    video_show(true);
}

void scene_tick(void) {
    scenes[scene.current].tick();
    if (scene.ticks != UINT16_MAX) {
        scene.ticks++;
    }
}

void scene_present(void) {
    void (*present)(void) = scenes[scene.current].present;
    if (present) {
        present();
    }
}
