/* A replay (.twr) in memory, and its text. docs/replays.md describes the format.
 * Of the game it needs only the_words, so build tools can read replays too.
 *
 *     g_autoptr(replay) recording = replay_load(path, error);
 *     machine_power_on(recording->setup);
 *     for (uint32_t tick = 0; tick < recording->ticks; tick++) {
 *         machine_tick(replay_buttons(recording, tick));
 *     }
 */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "engine/replay/spell.h"
#include "engine/text/file.h"

#define REPLAY_SIZE_LIMIT (1024 * MEBIBYTE)
#define REPLAY_BLOCK_TICK_LIMIT 3600
#define REPLAY_MOD_SIZE 128

/* The buttons held from the end of the span before until tick `end`, which is not included. */
typedef struct {
    uint32_t end;
    button_mask buttons;
} replay_span;

/* The stored picture and sound from the end of the block before until tick `end`. */
typedef struct {
    uint32_t end;
    uint32_t trail; /* as in replay_result, up to `end` */
    GBytes *packed; /* engine/replay/track.h reads and writes it */
} replay_block;

typedef struct {
    _Alignas(uint32_t) uint8_t setup[SETUP_SIZE_LIMIT]; /* the game's own struct */
    char mod[REPLAY_MOD_SIZE]; /* names the assets, if they were not the game's own */
    uint32_t ticks;
    GArray *spans;  /* of replay_span */
    GArray *blocks; /* of replay_block: none, or enough for every tick */
    char *damage;   /* why the file's blocks were left out, or NULL; its buttons are whole */

    /* The table at the first tick. With a count of 0 it is the game's default one. */
    uint8_t high_scores[SCORE_COUNT_LIMIT * SCORE_SIZE_LIMIT];
    int high_score_count;

    gint64 recorded; /* seconds since 1970, or 0 */
    bool has_result;
    replay_result result;
} replay;

/* With NULL, the setup is all zeros. */
replay *replay_new(const void *setup);
replay *replay_copy(const replay *recording);
void replay_free(replay *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(replay, replay_free)

void replay_append(replay *recording, button_mask down, uint32_t ticks);

/* Takes over the reference to `packed`. */
void replay_append_block(replay *recording, uint32_t ticks, uint32_t trail, GBytes *packed);

/* The first tick of a block. One past the last block, it is the tick at which they end. */
uint32_t replay_block_start(const replay *recording, guint index);

/* Ticks count from 0. Past the end no button is held. */
button_mask replay_buttons(const replay *recording, uint32_t tick);

/* The index of the block that holds a tick; the number of blocks if none does. */
guint replay_block_at(const replay *recording, uint32_t tick);

replay *replay_load(const char *path, GError **error);

/* Without the blocks that begin after so many ticks: for playback_new_until alone. */
replay *replay_load_until(const char *path, uint32_t ticks, GError **error);

replay *replay_parse(const char *name, const void *bytes, size_t size, GError **error);

/* Reads only the settings and the result, in constant time: the replay has no ticks. */
replay *replay_load_head(const char *path, GError **error);

GString *replay_format(const replay *recording);

/* Atomic, as file_write. */
bool replay_save(const replay *recording, const char *path, GError **error);

#endif
