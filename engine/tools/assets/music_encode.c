#include "engine/tools/assets/music_encode.h"

#include "engine/core/hardware.h"
#include "engine/core/sound_format.h"

#include <string.h>

#define MAX_NOTE_LENGTH UINT8_MAX
#define MAX_CYCLE (UINT8_MAX / SOUND_STEP_SIZE)

typedef struct {
    const music_step *steps;
    int length;
    int offset; /* of its first step in the pool */
} note;

static void encode_step(const music_step *step, uint8_t *bytes) {
    bytes[SOUND_STEP_PERIOD_LOW] = (uint8_t)step->period;
    bytes[SOUND_STEP_PERIOD_HIGH] = (uint8_t)(step->period >> 8);
    bytes[SOUND_STEP_VOLUME] = step->volume;
    bytes[SOUND_STEP_MODE] =
        (uint8_t)(step->noise << SOUND_MODE_NOISE_SHIFT | (step->period ? SOUND_MODE_TONE : 0));
}

static bool sound_alike(const music_step *a, const music_step *b) {
    return a->period == b->period && a->volume == b->volume && a->noise == b->noise;
}

static GArray *cut_into_notes(const GArray *voice, int loop, int *loop_note) {
    GArray *notes = g_array_new(false, false, sizeof(note));
    note *last = NULL;
    for (int at = 0; at < (int)voice->len; at++) {
        const music_step *step = &g_array_index(voice, music_step, at);
        if (at == loop) {
            *loop_note = (int)notes->len;
        }
        if (!last || at == loop || step->starts_note || last->length == MAX_NOTE_LENGTH) {
            note next = {step, 0, 0};
            g_array_append_val(notes, next);
            last = &g_array_index(notes, note, notes->len - 1);
        }
        last->length++;
    }
    return notes;
}

static bool pool_plays(const GByteArray *pool, guint at, const note *wanted) {
    for (int i = 0; i < wanted->length; i++) {
        uint8_t bytes[SOUND_STEP_SIZE];
        encode_step(&wanted->steps[i], bytes);
        const uint8_t *stored = pool->data + at;
        if (memcmp(stored, bytes, SOUND_STEP_MODE) != 0 ||
            (stored[SOUND_STEP_MODE] & ~SOUND_MODE_JUMP) != bytes[SOUND_STEP_MODE]) {
            return false;
        }
        at += SOUND_STEP_SIZE;
        if (stored[SOUND_STEP_MODE] & SOUND_MODE_JUMP) {
            at -= pool->data[at];
        }
    }
    return true;
}

/* Stores the fewest steps that, with their last few repeated, make the note. */
static void add_to_pool(GByteArray *pool, const note *added) {
    int best_size = added->length;
    int best_cycle = 1;
    for (int cycle = 1; cycle <= MAX_CYCLE && cycle < best_size; cycle++) {
        int size = added->length;
        while (size > cycle &&
               sound_alike(&added->steps[size - 1], &added->steps[size - 1 - cycle])) {
            size--;
        }
        if (size < best_size) {
            best_size = size;
            best_cycle = cycle;
        }
    }
    for (int i = 0; i < best_size; i++) {
        uint8_t bytes[SOUND_STEP_SIZE];
        encode_step(&added->steps[i], bytes);
        bytes[SOUND_STEP_MODE] |= i == best_size - 1 ? SOUND_MODE_JUMP : 0;
        g_byte_array_append(pool, bytes, sizeof bytes);
    }
    uint8_t jump = (uint8_t)(best_cycle * SOUND_STEP_SIZE);
    g_byte_array_append(pool, &jump, 1);
}

static int find_or_add(GByteArray *pool, const note *wanted) {
    guint at = 0;
    while (at < pool->len && !pool_plays(pool, at, wanted)) {
        at += (pool->data[at + SOUND_STEP_MODE] & SOUND_MODE_JUMP) ? SOUND_STEP_SIZE + 1
                                                                   : SOUND_STEP_SIZE;
    }
    if (at == pool->len) {
        add_to_pool(pool, wanted);
    }
    return (int)at;
}

/* Longest first, so that a short note finds its steps inside a longer one. */
static bool pool_steps(GArray *notes, GByteArray *pool, int room) {
    for (int length = MAX_NOTE_LENGTH; length; length--) {
        for (guint i = 0; i < notes->len; i++) {
            note *next = &g_array_index(notes, note, i);
            if (next->length == length) {
                next->offset = find_or_add(pool, next);
            }
            if ((int)pool->len > room) {
                return false;
            }
        }
    }
    return true;
}

static void append_note(GByteArray *block, int length, int distance) {
    uint8_t bytes[SOUND_NOTE_SIZE] = {(uint8_t)length, (uint8_t)distance,
                                      (uint8_t)((uint16_t)distance >> 8)};
    g_byte_array_append(block, bytes, sizeof bytes);
}

/* From the end of the note about to be appended. */
static int distance_to(const GByteArray *block, int offset) {
    return offset - ((int)block->len + SOUND_NOTE_SIZE);
}

static int offset_of_note(int index) {
    return SOUND_HEADER_SIZE + index * SOUND_NOTE_SIZE;
}

GByteArray *music_encode(const music_piece *piece, int channel, GError **error) {
    int loop_note = MUSIC_NO_LOOP;
    g_autoptr(GArray) notes = cut_into_notes(piece->voices[channel], piece->loop, &loop_note);
    g_autoptr(GByteArray) pool = g_byte_array_new();
    int pool_offset = offset_of_note((int)notes->len + 1);
    if (!pool_steps(notes, pool, HW_BANK_SIZE - pool_offset)) {
        g_set_error(error, TEXT_ERROR, TEXT_ERROR_INVALID,
                    "%s:%d: channel %c of %s needs more than %d bytes: use fewer notes, "
                    "instruments or volumes",
                    piece->file, piece->line, 'A' + channel, piece->name, HW_BANK_SIZE);
        return NULL;
    }
    GByteArray *block = g_byte_array_new();
    uint8_t header =
        (uint8_t)(SOUND_HEADER_CHANNEL(channel) | (piece->is_soft ? SOUND_HEADER_SOFT : 0));
    g_byte_array_append(block, &header, SOUND_HEADER_SIZE);
    for (guint i = 0; i < notes->len; i++) {
        const note *next = &g_array_index(notes, note, i);
        append_note(block, next->length, distance_to(block, pool_offset + next->offset));
    }
    append_note(block, 0,
                loop_note == MUSIC_NO_LOOP ? 0 : distance_to(block, offset_of_note(loop_note)));
    return g_byte_array_append(block, pool->data, pool->len);
}
