/* The lines of a replay, written. It needs the C library alone, so every front end writes the same.
 * docs/replays.md describes the format. */
#ifndef REPLAY_SPELL_H
#define REPLAY_SPELL_H

#include "engine/core/entry.h"
#include "engine/descriptor/words.h"

#define REPLAY_VERSION 1
#define REPLAY_TICK_LIMIT (24 * 60 * 60 * TICKS_PER_SECOND)

/* Where text goes, a piece at a time. */
typedef struct {
    void (*put)(void *to, const char *text);
    void *to;
} text_sink;

/* What the buttons led to when they were recorded. */
typedef struct {
    uint32_t ticks;
    uint32_t score;
    uint32_t hash;  /* machine_state_hash() after the last tick */
    uint32_t trail; /* a checksum of such hashes along the way */
    uint8_t stage;  /* reached: a place in the words' `stages` */
} replay_result;

typedef struct {
    const void *setup;
    const char *mod; /* empty for none */
    const uint8_t *high_scores;
    int high_score_count;
    int64_t recorded;            /* seconds since 1970, or 0 */
    const replay_result *result; /* or NULL */
} replay_head;

/* Any text, up to 255 bytes of it. Returns its length. */
__attribute__((format(printf, 2, 3))) int spell(text_sink out, const char *format, ...);

int spell_field(text_sink out, const game_field *member, const void *holder);

/* "POINTS INITIALS DETAIL...". */
void spell_score(text_sink out, const void *entry);

void spell_head(text_sink out, const replay_head *head);
void spell_span(text_sink out, uint32_t ticks, button_mask down);

/* The line before a block's base64. */
void spell_block_head(text_sink out, uint32_t ticks, uint32_t trail, uint32_t check);

#endif
