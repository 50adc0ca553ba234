#include "game/game.h"

#include "engine/core/hardware.h"
#include "engine/core/random.h"
#include "engine/core/sound.h"
#include "engine/core/sprites.h"
#include "engine/core/video.h"
#include "game/demo.h"
#include "game/high_scores.h"
#include "game/play/budget.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/page.h"
#include "game/state.h"
#include "game/stick.h"

game_setup_state game_setup;
uint16_t tick_count;
uint16_t bullet_total;
uint8_t bullet_count;
uint8_t game_restarts;

void game_restart(void) {
    video_show(false); /* forgetting outlasts a frame */
    state_forget();
    if (game_setup.start == START_DEMO) {
        demo_begin();
    } else {
        demo_end();
    }
    random_seed(game_setup.seed);
    hw_dropped_frames = 0;
    switch (game_setup.start) {
    case START_TITLE:
        scene_enter(SCENE_TITLE);
        break;
    case START_LAB:
        scene_enter(SCENE_LAB);
        break;
    case START_STORM:
        scene_enter(SCENE_STORM);
        break;
    default:
        run_begin();
        scene_enter(game_setup.retry || run_starts_late() ? SCENE_STAGE : SCENE_CARD);
        break;
    }
}

void game_boot(void) {
    high_scores_set_defaults();
    game_restart();
}

void game_request_restart(void) {
    scene.restart_due = true;
}

/* A restart forgets the buttons, so a menu would take a FIRE that is still held for a new press. */
static bool may_restart(void) {
    return !(buttons.held & BUTTON_FIRE) ||
           (game_setup.start != START_TITLE && game_setup.start != START_LAB);
}

static button_mask read_demo(button_mask down) {
    budget_deduct(PRICE_DEMO);
    down = demo_buttons(down);
    scene.restart_due |= game_setup.start != START_DEMO;
    return down;
}

static button_mask read_stick(button_mask down) {
    budget_deduct(PRICE_STICK);
    return stick_translate(down);
}

void game_tick(button_mask down) {
    tick_count++;
    if (game_setup.start == START_DEMO) {
        down = read_demo(down);
    } else if (stick_in_use(down)) {
        down = read_stick(down);
    }
    buttons_update(down);
    if ((buttons.pressed & (BUTTON_RETRY | BUTTON_QUIT)) && !scene.restart_due) {
        page_obey_exit_buttons();
    }
    if (!scene.restart_due) {
        scene_tick();
    }
    hw_wait_frame();
    budget_begin();
    sprites_present();
    scene_present();
    sound_tick();
    if (scene.restart_due) {
        if (may_restart()) {
            game_restarts++;
            game_restart();
        }
    } else if (scene.next) {
        scene_enter(scene.next - 1);
    }
}
