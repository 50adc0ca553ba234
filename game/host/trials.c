#include "game/host/trials.h"

#include "game/host/descriptor.h"
#include "game/play/boss.h"
#include "game/play/phases.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"

#include <stdio.h>

/* `stage` counts from 0, and `phase` from 1. */
static void describe(uint8_t stage, bool midboss, uint8_t phase, game_trial *trial) {
    char name[PHASE_NAME_SIZE];
    const char *kind = midboss ? "midboss" : "boss";
    phases_name(stage, midboss, phase, name);
    snprintf(trial->key, sizeof trial->key, "%s-%d-%s-%d", difficulty_names[game_setup.difficulty],
             stage + 1, kind, phase);
    if (*name) {
        snprintf(trial->label, sizeof trial->label, "%d  %s", stage + 1, name);
    } else {
        snprintf(trial->label, sizeof trial->label, "%d  %s %d", stage + 1, kind, phase);
    }
}

static int phases_in(uint8_t stage) {
    return phases_count(stage, true) + phases_count(stage, false);
}

int phase_trials_count(void) {
    int count = 0;
    for (uint8_t stage = 0; stage < stages_count(); stage++) {
        count += phases_in(stage);
    }
    return count;
}

void phase_trials_describe(int index, game_trial *trial) {
    uint8_t stage = 0;
    for (; index >= phases_in(stage); stage++) {
        index -= phases_in(stage);
    }
    bool midboss = index < phases_count(stage, true);
    describe(stage, midboss, (uint8_t)(1 + (midboss ? index : index - phases_count(stage, true))),
             trial);
}

/* A fight that was made easier, or that nobody flies, does not count. */
bool phase_trials_current(game_trial *trial) {
    if (scene.current == SCENE_PRACTICE && (game_setup.midboss || game_setup.phase)) {
        describe(game_setup.stage, game_setup.midboss, game_setup.midboss | game_setup.phase,
                 trial);
        return true;
    }
    if (scene.current == SCENE_PRACTICE || game_setup.start == START_DEMO ||
        game_setup.invincible || run.aim) {
        return false;
    }
    describe(run.stage, boss.phase.is_midboss, boss.phase.number + 1, trial);
    return true;
}

const char *phase_trials_heading(void) {
    static const char *const headings[DIFFICULTY_COUNT] = {
        [DIFFICULTY_NORMAL] = "Normal", [DIFFICULTY_EASY] = "Easy", [DIFFICULTY_HARD] = "Hard"};
    return headings[game_setup.difficulty];
}
