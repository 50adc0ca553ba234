#include "engine/host/replay/playback.h"

#include "engine/host/machine.h"
#include "engine/host/replay/frame.h"
#include "engine/host/replay/recorder.h"
#include "engine/replay/track.h"
#include "engine/text/progress.h"
#include "engine/text/text.h"

/* A seek to where the playback has been replays at most this many ticks from a snapshot. */
#define SNAPSHOT_TICKS 1800
#define TICKS_BETWEEN_REPORTS 1024

struct playback_state {
    replay *recording;
    uint32_t position;
    uint32_t length;
    bool shows_stored;

    GPtrArray *snapshots; /* at every multiple of SNAPSHOT_TICKS reached so far */

    track_reader *track;
    uint32_t stored_score;
    uint8_t envelope_starts;
};

static void take_snapshot(playback_state *playback) {
    void *snapshot = g_malloc(machine_snapshot_size());
    machine_save(snapshot);
    g_ptr_array_add(playback->snapshots, snapshot);
}

static void step_buttons(playback_state *playback) {
    machine_tick(replay_buttons(playback->recording, playback->position++));
    if (playback->position == playback->snapshots->len * SNAPSHOT_TICKS) {
        take_snapshot(playback);
    }
}

static bool report(const progress *work, uint32_t ticks_done, GError **error) {
    return ticks_done % TICKS_BETWEEN_REPORTS != 0 || progress_at(work, ticks_done, error);
}

static bool seek_buttons(playback_state *playback, uint32_t ticks) {
    guint nearest = MIN(ticks / SNAPSHOT_TICKS, playback->snapshots->len - 1);
    machine_restore(playback->snapshots->pdata[nearest]);
    uint32_t from = playback->position = nearest * SNAPSHOT_TICKS;
    g_auto(progress) work = {"Seeking", ticks - from};
    while (playback->position < ticks && report(&work, playback->position - from, NULL)) {
        step_buttons(playback);
    }
    return playback->position == ticks;
}

static GBytes *packed_block(const replay *recording, guint index) {
    return g_array_index(recording->blocks, replay_block, index).packed;
}

/* Never NULL: every block was read through when the playback was made. */
static const track_frame *next_frame(playback_state *playback) {
    guint block = replay_block_at(playback->recording, playback->position);
    if (playback->position++ == replay_block_start(playback->recording, block)) {
        track_reader_free(playback->track);
        playback->track = track_reader_new(packed_block(playback->recording, block));
    }
    return track_read(playback->track);
}

static void step_stored(playback_state *playback) {
    const track_frame *frame = next_frame(playback);
    frame_show(frame, frame->envelope_starts != playback->envelope_starts);
    playback->envelope_starts = frame->envelope_starts;
    playback->stored_score = frame_score(frame);
}

static void seek_stored(playback_state *playback, uint32_t ticks) {
    vdp_reset(&machine_vdp);
    psg_reset(&machine_psg);
    playback->position = playback->stored_score = playback->envelope_starts = 0;
    if (ticks > 0) {
        guint block = replay_block_at(playback->recording, ticks - 1);
        playback->position = replay_block_start(playback->recording, block);
        while (playback->position < ticks - 1) {
            next_frame(playback);
        }
        step_stored(playback);
    }
}

/* The blocks that hold the ticks to be shown. */
static guint blocks_shown(const playback_state *playback) {
    const replay *recording = playback->recording;
    guint last = replay_block_at(recording, MAX(playback->length, 1) - 1);
    return MIN(last + 1, recording->blocks->len);
}

static bool ends_as_recorded(const replay_result *result, uint32_t trail) {
    return trail == result->trail && machine_state_hash() == result->hash &&
           machine_score() == result->score;
}

/* Sets shows_stored. The blocks' own trails end the trial early: when the rules have changed, or
 * when all that will be shown has passed. False if it is cancelled. */
static bool try_buttons(playback_state *playback, GError **error) {
    const replay *recording = playback->recording;
    const replay_block *block = (const replay_block *)(void *)recording->blocks->data;
    uint32_t end = recording->blocks->len ? replay_block_start(recording, blocks_shown(playback))
                                          : recording->ticks;
    g_auto(progress) work = {"Checking the replay", end};
    uint32_t trail = 0;
    while (playback->position < end && !playback->shows_stored) {
        if (!report(&work, playback->position, error)) {
            return false;
        }
        step_buttons(playback);
        trail = recorder_extend_trail(trail, machine_state_hash());
        if (recording->blocks->len && playback->position == block->end) {
            playback->shows_stored = trail != block->trail;
            block++;
        }
    }
    playback->shows_stored |=
        end == recording->ticks && !ends_as_recorded(&recording->result, trail);
    return true;
}

static bool block_is_whole(const replay *recording, guint index) {
    g_autoptr(track_reader) track = track_reader_new(packed_block(recording, index));
    uint32_t end = replay_block_start(recording, index + 1);
    for (uint32_t tick = replay_block_start(recording, index); tick < end; tick++) {
        if (!track_read(track)) {
            return false;
        }
    }
    return true;
}

static bool can_show_stored(const playback_state *playback, const char *name, GError **error) {
    const replay *recording = playback->recording;
    const char *fault = recording->blocks->len ? NULL : "there is no stored picture and sound";
    g_auto(progress) work = {"Checking the stored picture", blocks_shown(playback)};
    for (guint i = 0; !fault && i < work.total; i++) {
        if (!progress_at(&work, i, error)) {
            return false;
        }
        fault = block_is_whole(recording, i) ? NULL : "the stored picture and sound are damaged";
    }
    if (fault) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                    "%s: the buttons do not give the recorded result, and %s; delete the result "
                    "line to play the buttons as they are",
                    name, recording->damage ? recording->damage : fault);
    }
    return !fault;
}

void playback_power_on(const replay *recording) {
    if (recording->high_score_count) {
        machine_power_on_with_scores(recording->setup, recording->high_scores);
    } else {
        machine_power_on(recording->setup);
    }
}

/* A mod that changes only pictures or tunes gives the same result, but not the same film. */
static bool lacks_mod(const replay *recording) {
    return recording->mod[0] && !recorder_mod_name();
}

playback_state *playback_new_until(replay *recording, uint32_t ticks, const char *name,
                                   GError **error) {
    playback_state *playback = g_new0(playback_state, 1);
    playback->recording = recording;
    playback->length = MIN(recording->ticks, ticks);
    playback->snapshots = g_ptr_array_new_with_free_func(g_free);
    playback_power_on(recording);
    take_snapshot(playback);
    playback->shows_stored = recording->has_result && lacks_mod(recording);
    if ((recording->has_result && !try_buttons(playback, error)) ||
        (playback->shows_stored && !can_show_stored(playback, name, error))) {
        playback_free(playback);
        return NULL;
    }
    playback_seek(playback, 0);
    return playback;
}

playback_state *playback_new(replay *recording, const char *name, GError **error) {
    return playback_new_until(recording, recording->ticks, name, error);
}

playback_state *playback_open(const char *path, GError **error) {
    replay *recording = replay_load(path, error);
    return recording ? playback_new(recording, path, error) : NULL;
}

void playback_free(playback_state *playback) {
    if (playback) {
        replay_free(playback->recording);
        g_ptr_array_unref(playback->snapshots);
        track_reader_free(playback->track);
        g_free(playback);
    }
}

const replay *playback_replay(const playback_state *playback) {
    return playback->recording;
}

bool playback_shows_stored(const playback_state *playback) {
    return playback->shows_stored;
}

const char *playback_stored_notice(const playback_state *playback) {
    if (!lacks_mod(playback->recording)) {
        return "recorded under other rules: showing the stored picture and sound";
    }
    g_autofree char *name = text_quote(playback->recording->mod);
    g_autofree char *notice = g_strdup_printf(
        "recorded with the mod %s, which is not here: showing the stored picture and sound", name);
    return g_intern_string(notice);
}

uint32_t playback_position(const playback_state *playback) {
    return playback->position;
}

uint32_t playback_length(const playback_state *playback) {
    return playback->length;
}

uint32_t playback_score(const playback_state *playback) {
    return playback->shows_stored ? playback->stored_score : machine_score();
}

bool playback_step(playback_state *playback) {
    if (playback->position >= playback->length) {
        return false;
    }
    (playback->shows_stored ? step_stored : step_buttons)(playback);
    return true;
}

bool playback_seek(playback_state *playback, uint32_t ticks) {
    if (!playback->shows_stored) {
        return seek_buttons(playback, MIN(ticks, playback->length));
    }
    seek_stored(playback, MIN(ticks, playback->length));
    return true;
}
