#include "engine/host/replay/playback.h"

#include "engine/host/machine.h"
#include "engine/host/replay/frame.h"
#include "engine/host/replay/recorder.h"
#include "engine/text/text.h"

/* A seek replays at most this many ticks from a snapshot. */
#define SNAPSHOT_TICKS 1800

struct playback {
    replay *flight;
    uint32_t position;
    uint32_t length;
    bool shows_stored;

    GPtrArray *snapshots; /* at every multiple of SNAPSHOT_TICKS reached so far */

    track_reader *track;
    uint32_t stored_score;
    uint8_t envelope_starts;
};

static void take_snapshot(playback *reel) {
    void *snapshot = g_malloc(machine_snapshot_size());
    machine_save(snapshot);
    g_ptr_array_add(reel->snapshots, snapshot);
}

static void step_buttons(playback *reel) {
    machine_tick(replay_buttons(reel->flight, reel->position++));
    if (reel->position == reel->snapshots->len * SNAPSHOT_TICKS) {
        take_snapshot(reel);
    }
}

static void seek_buttons(playback *reel, uint32_t ticks) {
    guint nearest = MIN(ticks / SNAPSHOT_TICKS, reel->snapshots->len - 1);
    machine_restore(reel->snapshots->pdata[nearest]);
    reel->position = nearest * SNAPSHOT_TICKS;
    while (reel->position < ticks) {
        step_buttons(reel);
    }
}

static GBytes *packed_block(const replay *flight, guint index) {
    return g_array_index(flight->blocks, replay_block, index).packed;
}

/* Never NULL: every block was read through when the playback was made. */
static const track_frame *next_frame(playback *reel) {
    guint block = replay_block_at(reel->flight, reel->position);
    if (reel->position++ == replay_block_start(reel->flight, block)) {
        track_reader_free(reel->track);
        reel->track = track_reader_new(packed_block(reel->flight, block));
    }
    return track_read(reel->track);
}

static void step_stored(playback *reel) {
    const track_frame *frame = next_frame(reel);
    frame_show(frame, frame->envelope_starts != reel->envelope_starts);
    reel->envelope_starts = frame->envelope_starts;
    reel->stored_score = frame_score(frame);
}

static void seek_stored(playback *reel, uint32_t ticks) {
    vdp_reset(&machine_vdp);
    psg_reset(&machine_psg);
    reel->position = reel->stored_score = reel->envelope_starts = 0;
    if (ticks > 0) {
        guint block = replay_block_at(reel->flight, ticks - 1);
        reel->position = replay_block_start(reel->flight, block);
        while (reel->position < ticks - 1) {
            next_frame(reel);
        }
        step_stored(reel);
    }
}

/* The blocks' own trails end the trial early when the rules have changed. */
static bool buttons_give_result(playback *reel) {
    const replay *flight = reel->flight;
    const replay_block *block = (const replay_block *)(void *)flight->blocks->data;
    uint32_t trail = 0;
    while (reel->position < flight->ticks) {
        step_buttons(reel);
        trail = recorder_extend_trail(trail, machine_state_hash());
        if (flight->blocks->len && reel->position == block->end && trail != block++->trail) {
            return false;
        }
    }
    return trail == flight->result.trail && machine_state_hash() == flight->result.hash &&
           machine_score() == flight->result.score;
}

static bool block_is_whole(const replay *flight, guint index) {
    g_autoptr(track_reader) track = track_reader_new(packed_block(flight, index));
    uint32_t end = replay_block_start(flight, index + 1);
    for (uint32_t tick = replay_block_start(flight, index); tick < end; tick++) {
        if (!track_read(track)) {
            return false;
        }
    }
    return true;
}

static bool can_show_stored(const replay *flight, const char *name, GError **error) {
    const char *fault = flight->blocks->len ? NULL : "there is no stored picture and sound";
    for (guint i = 0; !fault && i < flight->blocks->len; i++) {
        fault = block_is_whole(flight, i) ? NULL : "the stored picture and sound are damaged";
    }
    if (fault) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                    "%s: the buttons do not give the recorded result, and %s; delete the result "
                    "line to play the buttons as they are",
                    name, flight->damage ? flight->damage : fault);
    }
    return !fault;
}

void playback_power_on(const replay *flight) {
    if (flight->high_score_count) {
        machine_power_on_with_scores(flight->setup, flight->high_scores);
    } else {
        machine_power_on(flight->setup);
    }
}

playback *playback_new(replay *flight, const char *name, GError **error) {
    playback *reel = g_new0(playback, 1);
    reel->flight = flight;
    reel->length = flight->ticks;
    reel->snapshots = g_ptr_array_new_with_free_func(g_free);
    playback_power_on(flight);
    take_snapshot(reel);
    reel->shows_stored = flight->has_result && !buttons_give_result(reel);
    if (reel->shows_stored && !can_show_stored(flight, name, error)) {
        playback_free(reel);
        return NULL;
    }
    playback_seek(reel, 0);
    return reel;
}

playback *playback_open(const char *path, GError **error) {
    replay *flight = replay_load(path, error);
    return flight ? playback_new(flight, path, error) : NULL;
}

void playback_free(playback *reel) {
    if (reel) {
        replay_free(reel->flight);
        g_ptr_array_unref(reel->snapshots);
        track_reader_free(reel->track);
        g_free(reel);
    }
}

const replay *playback_replay(const playback *reel) {
    return reel->flight;
}

bool playback_shows_stored(const playback *reel) {
    return reel->shows_stored;
}

uint32_t playback_position(const playback *reel) {
    return reel->position;
}

uint32_t playback_length(const playback *reel) {
    return reel->length;
}

void playback_stop_at(playback *reel, uint32_t ticks) {
    reel->length = MIN(reel->length, ticks);
}

uint32_t playback_score(const playback *reel) {
    return reel->shows_stored ? reel->stored_score : machine_score();
}

bool playback_step(playback *reel) {
    if (reel->position >= reel->length) {
        return false;
    }
    (reel->shows_stored ? step_stored : step_buttons)(reel);
    return true;
}

void playback_seek(playback *reel, uint32_t ticks) {
    (reel->shows_stored ? seek_stored : seek_buttons)(reel, MIN(ticks, reel->length));
}
