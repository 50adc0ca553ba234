#include "engine/host/trials.h"

#include "engine/host/machine.h"

#include <string.h>

static bool begin(trial_watcher *watcher, uint32_t points, trial_record *gain) {
    game_trial trial;
    if (!machine_game->trials.current(&trial)) {
        return false;
    }
    memcpy(watcher->key, trial.key, sizeof trial.key);
    watcher->points_before = points;
    *gain = (trial_record){.tries = 1};
    memcpy(gain->key, trial.key, sizeof trial.key);
    return true;
}

bool trials_watch(trial_watcher *watcher, trial_record *gain) {
    game_status now = machine_game->status();
    if (now.restarts != watcher->restarts) {
        *watcher = (trial_watcher){.restarts = now.restarts};
    }
    if (now.trial.step == watcher->step) {
        return false;
    }
    watcher->step = now.trial.step;
    *gain = (trial_record){0};
    memcpy(gain->key, watcher->key, sizeof gain->key);
    watcher->key[0] = '\0';
    if (now.trial.state == TRIAL_BEGUN) {
        return begin(watcher, now.trial.points, gain);
    }
    gain->clears = now.trial.state == TRIAL_CLEARED;
    if (now.trial.points > watcher->points_before) {
        gain->best = now.trial.points - watcher->points_before;
    }
    return gain->key[0] != '\0';
}
