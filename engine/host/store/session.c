#include "engine/host/store/session.h"

#include "engine/host/machine.h"
#include "engine/host/replay/recorder.h"
#include "engine/host/store/folder.h"

struct session {
    store *things;
    char *record_path;
    recorder *whole; /* for record_path, or NULL */
    recorder *run;   /* NULL between runs */
    char *run_name;
};

static void begin_run(session *play) {
    if (machine_game->status().is_run) {
        play->run = recorder_new();
        g_free(play->run_name);
        play->run_name = store_new_run_name();
    }
}

void session_store_run(session *play) {
    if (play->run && recorder_ticks(play->run) > 0) {
        store_add_run(play->things, play->run_name, recorder_replay(play->run));
    }
}

static void end_run(session *play) {
    session_store_run(play);
    g_clear_pointer(&play->run, recorder_free);
}

session *session_begin(store *things, const void *setup, const char *record_path, GError **error) {
    if (record_path && !file_can_write(record_path, error)) {
        return NULL;
    }
    machine_power_on(setup);
    if (the_words->scores.count) {
        void *table = machine_game->scores.table.bytes;
        store_load_scores(things, table);
        machine_power_on_with_scores(setup, table);
    }

    session *play = g_new0(session, 1);
    play->things = things;
    play->record_path = g_strdup(record_path);
    play->whole = record_path ? recorder_new() : NULL;
    begin_run(play);
    return play;
}

static void record(session *play, recorder *tape, const recorded_tick *tick) {
    if (tape && !recorder_add(tape, tick)) {
        store_notice(play->things, "the recording has reached its limit, and ends here");
    }
}

void session_tick(session *play, button_mask down) {
    game_status before = machine_game->status();
    recorded_tick tick = recorder_play_tick(down);
    game_status after = machine_game->status();
    bool restarted = after.restarts != before.restarts;
    bool scored = after.scores_entered != before.scores_entered && after.newest_score;

    record(play, play->whole, &tick);
    if (restarted) {
        /* This tick shows the next scene and has forgotten the score: it is no part of the run. */
        end_run(play);
    } else {
        record(play, play->run, &tick);
        /* So that a kill or a power cut costs one stage's recording at most. */
        if (scored || after.milestone != before.milestone) {
            session_store_run(play);
        }
    }
    if (scored) {
        store_add_score(play->things, after.newest_score, play->run_name ? play->run_name : "");
    }
    if (restarted) {
        begin_run(play);
    }
}

bool session_end(session *play, GError **error) {
    end_run(play);
    const void *score = machine_game->scores.unentered ? machine_game->scores.unentered() : NULL;
    if (score) {
        store_add_score(play->things, score, play->run_name ? play->run_name : "");
    }
    g_autoptr(replay) whole = play->whole ? recorder_replay(play->whole) : NULL;
    bool written = !whole || replay_save(whole, play->record_path, error);
    recorder_free(play->whole);
    g_free(play->record_path);
    g_free(play->run_name);
    g_free(play);
    return written;
}
