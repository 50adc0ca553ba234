#include "engine/host/replay/player.h"

#include "engine/host/machine.h"
#include "engine/host/replay/frame.h"
#include "engine/host/replay/recorder.h"
#include "engine/text/text.h"

/* A seek replays at most this many ticks from a snapshot. */
#define SNAPSHOT_TICKS 1800

struct player {
    replay *flight;
    uint32_t position;
    uint32_t length;
    bool shows_stored;

    GPtrArray *snapshots; /* at every multiple of SNAPSHOT_TICKS reached so far */

    track_reader *track;
    uint32_t stored_score;
    uint8_t envelope_starts;
};

static void take_snapshot(player *playback) {
    void *snapshot = g_malloc(machine_snapshot_size());
    machine_save(snapshot);
    g_ptr_array_add(playback->snapshots, snapshot);
}

static void step_buttons(player *playback) {
    machine_tick(replay_buttons(playback->flight, playback->position++));
    if (playback->position == playback->snapshots->len * SNAPSHOT_TICKS) {
        take_snapshot(playback);
    }
}

static void seek_buttons(player *playback, uint32_t ticks) {
    guint nearest = MIN(ticks / SNAPSHOT_TICKS, playback->snapshots->len - 1);
    machine_restore(playback->snapshots->pdata[nearest]);
    playback->position = nearest * SNAPSHOT_TICKS;
    while (playback->position < ticks) {
        step_buttons(playback);
    }
}

static GBytes *packed_block(const replay *flight, guint index) {
    return g_array_index(flight->blocks, replay_block, index).packed;
}

/* Never NULL: every block was read through when the player was made. */
static const track_frame *next_frame(player *playback) {
    guint block = replay_block_at(playback->flight, playback->position);
    if (playback->position++ == replay_block_start(playback->flight, block)) {
        track_reader_free(playback->track);
        playback->track = track_reader_new(packed_block(playback->flight, block));
    }
    return track_read(playback->track);
}

static void step_stored(player *playback) {
    const track_frame *frame = next_frame(playback);
    frame_show(frame, frame->envelope_starts != playback->envelope_starts);
    playback->envelope_starts = frame->envelope_starts;
    playback->stored_score = frame_score(frame);
}

static void seek_stored(player *playback, uint32_t ticks) {
    vdp_reset(&machine_vdp);
    psg_reset(&machine_psg);
    playback->position = playback->stored_score = playback->envelope_starts = 0;
    if (ticks > 0) {
        guint block = replay_block_at(playback->flight, ticks - 1);
        playback->position = replay_block_start(playback->flight, block);
        while (playback->position < ticks - 1) {
            next_frame(playback);
        }
        step_stored(playback);
    }
}

/* The blocks' own trails end the trial early when the rules have changed. */
static bool buttons_give_result(player *playback) {
    const replay *flight = playback->flight;
    const replay_block *block = (const replay_block *)(void *)flight->blocks->data;
    uint32_t trail = 0;
    while (playback->position < flight->ticks) {
        step_buttons(playback);
        trail = recorder_extend_trail(trail, machine_state_hash());
        if (flight->blocks->len && playback->position == block->end && trail != block++->trail) {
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

void player_power_on(const replay *flight) {
    if (flight->high_score_count) {
        machine_power_on_with_scores(&flight->setup, flight->high_scores);
    } else {
        machine_power_on(&flight->setup);
    }
}

player *player_new(replay *flight, const char *name, GError **error) {
    player *playback = g_new0(player, 1);
    playback->flight = flight;
    playback->length = flight->ticks;
    playback->snapshots = g_ptr_array_new_with_free_func(g_free);
    player_power_on(flight);
    take_snapshot(playback);
    playback->shows_stored = flight->has_result && !buttons_give_result(playback);
    if (playback->shows_stored && !can_show_stored(flight, name, error)) {
        player_free(playback);
        return NULL;
    }
    player_seek(playback, 0);
    return playback;
}

player *player_open(const char *path, GError **error) {
    replay *flight = replay_load(path, error);
    return flight ? player_new(flight, path, error) : NULL;
}

void player_free(player *playback) {
    if (playback) {
        replay_free(playback->flight);
        g_ptr_array_unref(playback->snapshots);
        track_reader_free(playback->track);
        g_free(playback);
    }
}

const replay *player_replay(const player *playback) {
    return playback->flight;
}

bool player_shows_stored(const player *playback) {
    return playback->shows_stored;
}

uint32_t player_position(const player *playback) {
    return playback->position;
}

uint32_t player_length(const player *playback) {
    return playback->length;
}

void player_stop_at(player *playback, uint32_t ticks) {
    playback->length = MIN(playback->length, ticks);
}

uint32_t player_score(const player *playback) {
    return playback->shows_stored ? playback->stored_score : machine_score();
}

bool player_step(player *playback) {
    if (playback->position >= playback->length) {
        return false;
    }
    (playback->shows_stored ? step_stored : step_buttons)(playback);
    return true;
}

void player_seek(player *playback, uint32_t ticks) {
    (playback->shows_stored ? seek_stored : seek_buttons)(playback, MIN(ticks, playback->length));
}
