/* Plays the game, and tells the page whenever there is something to keep. */
#include "engine/host/machine.h"
#include "engine/host/trials.h"
#include "engine/web/exports.h"
#include "engine/web/page.h"
#include "engine/web/parts.h"

static trial_watcher trials;
static bool is_recording;

static void begin_run(void) {
    is_recording = machine_game->status().is_run;
    if (is_recording) {
        recording_begin();
    }
}

void web_power_on(void) {
    machine_power_on(setup_wanted());
    if (the_words->scores.count) {
        void *tables = machine_game->scores.table.bytes;
        scores_merge_into_tables(scores_known(), tables);
        machine_power_on_with_scores(setup_wanted(), tables);
    }
    trials = (trial_watcher){0};
    begin_run();
}

void web_tick(button_mask down) {
    game_status before = machine_game->status();
    recorded_tick tick = recorder_play_tick(down);
    game_status after = machine_game->status();

    /* A restart's tick shows the next scene and has forgotten the score: it is no part of a run. */
    if (after.restarts != before.restarts) {
        begin_run();
    } else if (is_recording) {
        recording_add(&tick);
    }
    if (after.scores_entered != before.scores_entered && after.newest_score) {
        scores_add_entry(after.newest_score);
        page_keep_scores();
    }
    trial_record gain;
    if (trials_watch(&trials, &gain)) {
        page_keep_trial(gain.key, gain.tries, gain.clears, gain.best);
    }
}

bool web_is_playing(void) {
    return machine_game->status().is_playing;
}

bool web_is_fighting(void) {
    return machine_game->status().is_fighting;
}

uint32_t web_state_hash(void) {
    return machine_state_hash();
}

void web_put_chosen_trial(void) {
    game_trial trial;
    if (machine_game->status().trial.is_choosing && machine_game->trials.current(&trial)) {
        page_put(trial.key);
    }
}
