/* The newest run as a replay. The page keeps its buttons and blocks; this keeps its head. */
#include "engine/host/checksum.h"
#include "engine/host/machine.h"
#include "engine/web/exports.h"
#include "engine/web/page.h"
#include "engine/web/parts.h"

#include <string.h>

static struct {
    _Alignas(uint32_t) uint8_t setup[SETUP_SIZE_LIMIT];
    uint8_t high_scores[SCORE_COUNT_LIMIT * SCORE_SIZE_LIMIT];
    replay_result result;
    track_frame frame;
    track_frame written; /* what the block's changes so far add up to */
} recording;

void recording_begin(void) {
    memset(&recording, 0, sizeof recording);
    memcpy(recording.setup, machine_game->setup.bytes, the_words->setup_size);
    if (the_words->scores.count) {
        memcpy(recording.high_scores, machine_game->scores.table.bytes, words_score_table_size());
    }
    frame_note_result(&recording.result);
    page_begin_recording();
}

void recording_add(const recorded_tick *tick) {
    static uint8_t changes[CHANGES_MOST_BYTES];
    if (recording.result.ticks == REPLAY_TICK_LIMIT) {
        return;
    }
    if (recording.result.ticks % BLOCK_TICKS == 0) {
        memset(&recording.written, 0, FRAME_SIZE);
        page_begin_block();
    }
    frame_follow(&recording.frame, &recording.result, tick);
    size_t size = changes_write(&recording.written, &recording.frame, changes);
    page_record_tick(tick->down, changes, size, recording.result.trail);
}

void web_spell_head(const char *mod, double seconds_since_1970) {
    spell_head(to_page,
               &(replay_head){recording.setup, mod, recording.high_scores, the_words->scores.count,
                              (int64_t)seconds_since_1970, &recording.result});
}

void web_spell_span(uint32_t ticks, button_mask down) {
    spell_span(to_page, ticks, down);
}

void web_spell_block_head(uint32_t ticks, uint32_t trail, const uint8_t *packed, size_t size) {
    spell_block_head(to_page, ticks, trail, checksum_extend(0, packed, size));
}
