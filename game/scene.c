#include "game/scene.h"

#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/lab/lab.h"
#include "game/screens/screens.h"

#include <stddef.h>

typedef void scene_step(void);

static scene_step *const enters[SCENE_COUNT] = {
    [SCENE_TITLE] = title_enter,   [SCENE_SCORES] = scores_enter,
    [SCENE_CARD] = card_enter,     [SCENE_STAGE] = tally_enter,
    [SCENE_TALLY] = tally_enter,   [SCENE_GAME_OVER] = game_over_enter,
    [SCENE_ENDING] = ending_enter, [SCENE_INITIALS] = initials_enter,
    [SCENE_LAB] = lab_enter,       [SCENE_STORM] = scores_enter,
};

static scene_step *const ticks[SCENE_COUNT] = {
    [SCENE_TITLE] = title_tick,   [SCENE_SCORES] = scores_tick,
    [SCENE_CARD] = card_tick,     [SCENE_STAGE] = tally_tick,
    [SCENE_TALLY] = tally_tick,   [SCENE_GAME_OVER] = game_over_tick,
    [SCENE_ENDING] = ending_tick, [SCENE_INITIALS] = initials_tick,
    [SCENE_LAB] = lab_tick,       [SCENE_STORM] = scores_tick,
};

static scene_step *const presents[SCENE_COUNT] = {NULL};

scene_state scene;

void scene_change(uint8_t next) {
    scene.next = next + 1;
}

void scene_enter(uint8_t next) {
    uint16_t dropped = hw_dropped_frames;
    scene.current = next;
    scene.next = 0;
    scene.ticks = 0;
    sound_reset();
    video_reset();
    sprites.page = 0;
    enters[next]();
    hw_wait_frame();
    hw_dropped_frames = dropped;
    video_show(true);
}

void scene_tick(void) {
    ticks[scene.current]();
    if (scene.ticks != UINT16_MAX) {
        scene.ticks++;
    }
}

void scene_present(void) {
    scene_step *present = presents[scene.current];
    if (present) {
        present();
    }
}
