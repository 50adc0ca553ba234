#include "engine/host/replay/recorder.h"

#include "engine/host/machine.h"
#include "engine/host/replay/frame.h"

#include <zlib.h>

/* Each block repeats the whole of VRAM, and a seek decodes up to one block. */
#define BLOCK_TICKS 1800

/* Leaves room in the file for base64's extra third and for the buttons. */
#define PACKED_SIZE_LIMIT (REPLAY_SIZE_LIMIT / 2)

struct recorder {
    replay *flight;
    track_writer *track;
    track_frame frame;
    uint32_t block_ticks;
    size_t packed_size;
};

typedef struct {
    uint8_t psg_register;
    bool envelope_started;
} watch;

static void watch_write(void *context, uint8_t port, uint8_t value) {
    watch *seen = context;
    if (port == PORT_PSG_REGISTER) {
        seen->psg_register = value;
    } else if (port == PORT_PSG_VALUE && seen->psg_register == PSG_ENVELOPE_SHAPE) {
        seen->envelope_started = true;
    }
}

recorded_tick recorder_play_tick(button_mask down) {
    watch seen = {0};
    machine_set_tap(watch_write, &seen);
    machine_tick(down);
    machine_set_tap(NULL, NULL);
    return (recorded_tick){down, seen.envelope_started};
}

uint32_t recorder_extend_trail(uint32_t trail, uint32_t state_hash) {
    guint32 bytes = GUINT32_TO_LE(state_hash);
    return (uint32_t)crc32(trail, (const Bytef *)&bytes, sizeof bytes);
}

static void note_result(replay *flight) {
    game_status now = machine_game->status();
    flight->result.ticks = flight->ticks;
    flight->result.score = now.score;
    flight->result.hash = machine_state_hash();
    flight->result.stage = now.stage;
}

recorder *recorder_new(void) {
    recorder *tape = g_new0(recorder, 1);
    tape->track = track_writer_new();
    tape->flight = replay_new(machine_game->setup.bytes);
    tape->flight->high_score_count = the_words->scores.count;
    if (the_words->scores.count) {
        memcpy(tape->flight->high_scores, machine_game->scores.table.bytes,
               words_score_table_size());
    }
    tape->flight->recorded = g_get_real_time() / G_USEC_PER_SEC;
    tape->flight->has_result = true;
    note_result(tape->flight);
    return tape;
}

void recorder_free(recorder *tape) {
    if (tape) {
        track_writer_free(tape->track);
        replay_free(tape->flight);
        g_free(tape);
    }
}

static void end_block(recorder *tape) {
    GBytes *packed = track_end_block(tape->track);
    tape->packed_size += g_bytes_get_size(packed);
    replay_append_block(tape->flight, tape->block_ticks, tape->flight->result.trail, packed);
    tape->block_ticks = 0;
}

bool recorder_add(recorder *tape, const recorded_tick *tick) {
    replay *flight = tape->flight;
    if (flight->ticks == REPLAY_TICK_LIMIT || tape->packed_size > PACKED_SIZE_LIMIT) {
        return false;
    }
    replay_append(flight, tick->down, 1);
    note_result(flight);
    flight->result.trail = recorder_extend_trail(flight->result.trail, flight->result.hash);
    frame_capture(&tape->frame);
    tape->frame.envelope_starts += tick->envelope_started;
    track_write(tape->track, &tape->frame);
    if (++tape->block_ticks == BLOCK_TICKS) {
        end_block(tape);
    }
    return true;
}

uint32_t recorder_ticks(const recorder *tape) {
    return tape->flight->ticks;
}

replay *recorder_replay(recorder *tape) {
    if (tape->block_ticks > 0) {
        end_block(tape);
    }
    return replay_copy(tape->flight);
}
