#include "engine/host/store/session.h"

#include "engine/host/machine.h"
#include "engine/host/replay/recorder.h"
#include "engine/host/store/folder.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/screens/screens.h"

struct session {
    store *things;
    char *record_path;
    recorder *whole; /* for record_path, or NULL */
    recorder *run;   /* NULL between runs */
    char *run_name;
};

static void begin_run(session *play) {
    if (game_setup.start == START_RUN || game_setup.start == START_PRACTICE) {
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

session *session_begin(store *things, const game_setup_state *setup, const char *record_path,
                       GError **error) {
    if (record_path && !file_can_write(record_path, error)) {
        return NULL;
    }
    high_score table[HIGH_SCORE_COUNT];
    high_scores_set_defaults();
    memcpy(table, high_scores.entries, sizeof table);
    store_load_scores(things, table);
    machine_power_on_with_scores(setup, table);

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
    uint8_t restarts = game_restarts;
    uint8_t inserts = high_scores.inserts;
    uint8_t stage = run.stage;
    uint8_t phase = run.phase;
    recorded_tick tick = recorder_play_tick(down);
    bool restarted = game_restarts != restarts;
    bool scored = high_scores.inserts != inserts && high_scores.newest;

    record(play, play->whole, &tick);
    if (restarted) {
        /* This tick shows the next scene and has forgotten the score: it is no part of the run. */
        end_run(play);
    } else {
        record(play, play->run, &tick);
        /* So that a kill or a power cut costs one stage's recording at most. */
        if (scored || run.stage != stage || run.phase != phase) {
            session_store_run(play);
        }
    }
    if (scored) {
        store_add_score(play->things, &high_scores.entries[high_scores.newest - 1],
                        play->run_name ? play->run_name : "");
    }
    if (restarted) {
        begin_run(play);
    }
}

/* Leaving between the last ship, or the last boss, and the initials must not cost the score. */
static void store_unsigned_score(session *play) {
    bool over = scene.current == SCENE_GAME_OVER || scene.current == SCENE_ENDING ||
                scene.current == SCENE_INITIALS ||
                (scene.current == SCENE_TALLY && run.phase == RUN_CLEARED);
    if (!over || run.unranked || high_scores_place(&run.points) >= HIGH_SCORE_COUNT) {
        return;
    }
    if (scene.current != SCENE_INITIALS) {
        scene_enter(SCENE_INITIALS);
    }
    store_add_score(play->things, &initials.entry, play->run_name);
}

bool session_end(session *play, GError **error) {
    end_run(play);
    store_unsigned_score(play);
    g_autoptr(replay) whole = play->whole ? recorder_replay(play->whole) : NULL;
    bool written = !whole || replay_save(whole, play->record_path, error);
    recorder_free(play->whole);
    g_free(play->record_path);
    g_free(play->run_name);
    g_free(play);
    return written;
}
