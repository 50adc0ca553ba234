#include "engine/host/store/session.h"

#include "engine/host/machine.h"
#include "engine/host/replay/recorder.h"
#include "engine/host/store/folder.h"

struct session_state {
    store_state *store;
    char *record_path;
    recorder_state *whole; /* for record_path, or NULL */
    recorder_state *run;   /* NULL between runs */
    char *run_name;
    GTree *practice;
    trial_watcher trials;
    bool has_unentered; /* as of the last tick, since the machine may be lent at the end */
    uint8_t unentered[SCORE_SIZE_LIMIT];
};

static void begin_run(session_state *session) {
    if (machine_game->status().is_run) {
        session->run = recorder_new();
        g_free(session->run_name);
        session->run_name = store_new_run_name(session->store);
    }
}

void session_store_run(session_state *session) {
    if (session->run && recorder_ticks(session->run) > 0) {
        store_add_run(session->store, session->run_name, recorder_replay(session->run));
    }
}

static void end_run(session_state *session) {
    session_store_run(session);
    g_clear_pointer(&session->run, recorder_free);
}

session_state *session_begin(store_state *store, const void *setup, const char *record_path,
                             GError **error) {
    if (record_path && !file_can_write(record_path, error)) {
        return NULL;
    }
    machine_power_on(setup);
    if (the_words->scores.count) {
        void *table = machine_game->scores.table.bytes;
        store_load_scores(store, table);
        machine_power_on_with_scores(setup, table);
    }

    session_state *session = g_new0(session_state, 1);
    session->store = store;
    session->practice = store_load_practice(store);
    session->record_path = g_strdup(record_path);
    session->whole = record_path ? recorder_new() : NULL;
    begin_run(session);
    return session;
}

static void record(session_state *session, recorder_state *recorder, const recorded_tick *tick) {
    if (recorder && !recorder_add(recorder, tick)) {
        store_notice(session->store, "the recording has reached its limit, and ends here");
    }
}

static void note_unentered(session_state *session) {
    const void *score = machine_game->scores.unentered ? machine_game->scores.unentered() : NULL;
    session->has_unentered = score != NULL;
    if (score) {
        memcpy(session->unentered, score, the_words->scores.entry_size);
    }
}

void session_tick(session_state *session, button_mask down) {
    game_status before = machine_game->status();
    recorded_tick tick = recorder_play_tick(down);
    game_status after = machine_game->status();
    bool restarted = after.restarts != before.restarts;
    bool scored = after.scores_entered != before.scores_entered && after.newest_score;

    record(session, session->whole, &tick);
    if (restarted) {
        /* This tick shows the next scene and has forgotten the score: it is no part of the run. */
        end_run(session);
    } else {
        record(session, session->run, &tick);
        /* So that a kill or a power cut costs one stage's recording at most. */
        if (scored || after.milestone != before.milestone) {
            session_store_run(session);
        }
    }
    if (scored) {
        store_add_score(session->store, after.newest_score,
                        session->run_name ? session->run_name : "");
    }
    if (restarted) {
        begin_run(session);
    }
    note_unentered(session);
    trial_record gain;
    if (trials_watch(&session->trials, &gain)) {
        practice_add(session->practice, &gain);
        store_add_practice(session->store, &gain);
    }
}

trial_record session_record(const session_state *session, const char *key) {
    return practice_find(session->practice, key);
}

bool session_end(session_state *session, GError **error) {
    end_run(session);
    if (session->has_unentered) {
        store_add_score(session->store, session->unentered,
                        session->run_name ? session->run_name : "");
    }
    g_autoptr(replay) whole = session->whole ? recorder_replay(session->whole) : NULL;
    bool written = !whole || replay_save(whole, session->record_path, error);
    recorder_free(session->whole);
    g_tree_unref(session->practice);
    g_free(session->record_path);
    g_free(session->run_name);
    g_free(session);
    return written;
}
