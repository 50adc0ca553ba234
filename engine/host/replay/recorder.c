#include "engine/host/replay/recorder.h"

#include "engine/host/machine.h"
#include "engine/host/replay/frame.h"
#include "engine/replay/track.h"

/* Leaves room in the file for base64's extra third and for the buttons. */
#define PACKED_SIZE_LIMIT (REPLAY_SIZE_LIMIT / 2)

struct recorder_state {
    replay *recording;
    track_writer *track;
    track_frame frame;
    uint32_t block_ticks;
    size_t packed_size;
};

static const char *mod_name;

void recorder_set_mod_name(const char *name) {
    mod_name = g_intern_string(name);
}

const char *recorder_mod_name(void) {
    return mod_name;
}

recorder_state *recorder_new(void) {
    recorder_state *recorder = g_new0(recorder_state, 1);
    recorder->track = track_writer_new();
    recorder->recording = replay_new(machine_game->setup.bytes);
    recorder->recording->high_score_count = the_words->scores.count;
    if (the_words->scores.count) {
        memcpy(recorder->recording->high_scores, machine_game->scores.table.bytes,
               words_score_table_size());
    }
    recorder->recording->recorded = g_get_real_time() / G_USEC_PER_SEC;
    recorder->recording->has_result = true;
    g_strlcpy(recorder->recording->mod, mod_name ? mod_name : "", REPLAY_MOD_SIZE);
    frame_note_result(&recorder->recording->result);
    return recorder;
}

void recorder_free(recorder_state *recorder) {
    if (recorder) {
        track_writer_free(recorder->track);
        replay_free(recorder->recording);
        g_free(recorder);
    }
}

static void end_block(recorder_state *recorder) {
    GBytes *packed = track_end_block(recorder->track);
    recorder->packed_size += g_bytes_get_size(packed);
    replay_append_block(recorder->recording, recorder->block_ticks,
                        recorder->recording->result.trail, packed);
    recorder->block_ticks = 0;
}

bool recorder_add(recorder_state *recorder, const recorded_tick *tick) {
    replay *recording = recorder->recording;
    if (recording->ticks == REPLAY_TICK_LIMIT || recorder->packed_size > PACKED_SIZE_LIMIT) {
        return false;
    }
    replay_append(recording, tick->down, 1);
    frame_follow(&recorder->frame, &recording->result, tick);
    track_write(recorder->track, &recorder->frame);
    if (++recorder->block_ticks == BLOCK_TICKS) {
        end_block(recorder);
    }
    return true;
}

uint32_t recorder_ticks(const recorder_state *recorder) {
    return recorder->recording->ticks;
}

replay *recorder_replay(recorder_state *recorder) {
    if (recorder->block_ticks > 0) {
        end_block(recorder);
    }
    return replay_copy(recorder->recording);
}
