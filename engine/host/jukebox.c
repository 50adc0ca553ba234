#include "engine/host/jukebox.h"

#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "engine/core/sound_format.h"
#include "engine/host/machine.h"

#include <string.h>

#define SAMPLES_PER_TICK (JUKEBOX_RATE / SOUND_STEPS_PER_SECOND)
#define SAMPLE_SIZE 2
#define RIFF_PREFIX_SIZE 8
#define FORMAT_CHUNK_SIZE 16
#define FORMAT_PCM 1

GArray *jukebox_list(void) {
    GArray *pieces = g_array_new(false, false, sizeof(jukebox_piece));
    for (const uint8_t *entry = asset_open(machine_game->sound_names); *entry;) {
        jukebox_piece piece = {.id = entry[0], .is_effect = entry[1]};
        piece.name = g_intern_string((const char *)entry + 2);
        g_array_append_val(pieces, piece);
        entry += 2 + strlen(piece.name) + 1;
    }
    return pieces;
}

void jukebox_start(const jukebox_piece *piece) {
    hw_is_50hz = false;
    psg_reset(&machine_psg);
    sound_reset();
    if (piece->is_effect) {
        sound_play_effect(piece->id);
    } else {
        sound_play_tune(piece->id);
    }
}

/* A voice that begins a note without moving on through its list has jumped back. */
static bool has_jumped_back(const sound_voice *before, const sound_voice *after) {
    return after->bank && before->length == 1 && after->note <= before->note;
}

int jukebox_length(const jukebox_piece *piece, bool *loops) {
    jukebox_start(piece);
    for (int ticks = 0;; ticks++) {
        sound_state before = sound;
        sound_tick();
        *loops = false;
        for (int channel = 0; channel < SOUND_CHANNELS; channel++) {
            *loops = *loops || has_jumped_back(&before.tune[channel], &sound.tune[channel]);
        }
        if (*loops || sound_has_ended()) {
            return ticks;
        }
    }
}

static void add_text(GByteArray *wav, const char *text) {
    g_byte_array_append(wav, (const guint8 *)text, (guint)strlen(text));
}

static void add_number(GByteArray *wav, uint32_t value, guint size) {
    uint32_t little = GUINT32_TO_LE(value);
    g_byte_array_append(wav, (const guint8 *)&little, size);
}

static void add_header(GByteArray *wav, uint32_t data_size) {
    add_text(wav, "RIFF");
    add_number(wav, JUKEBOX_WAV_HEADER_SIZE - RIFF_PREFIX_SIZE + data_size, 4);
    add_text(wav, "WAVEfmt ");
    add_number(wav, FORMAT_CHUNK_SIZE, 4);
    add_number(wav, FORMAT_PCM, 2);
    add_number(wav, 1, 2); /* channels */
    add_number(wav, JUKEBOX_RATE, 4);
    add_number(wav, JUKEBOX_RATE * SAMPLE_SIZE, 4);
    add_number(wav, SAMPLE_SIZE, 2);
    add_number(wav, SAMPLE_SIZE * 8, 2);
    add_text(wav, "data");
    add_number(wav, data_size, 4);
}

GByteArray *jukebox_wav(const jukebox_piece *piece, int ticks) {
    GByteArray *wav = g_byte_array_new();
    add_header(wav, (uint32_t)ticks * SAMPLES_PER_TICK * SAMPLE_SIZE);
    psg_output output;
    psg_output_init(&output, JUKEBOX_RATE);
    jukebox_start(piece);
    for (int tick = 0; tick < ticks; tick++) {
        int16_t samples[SAMPLES_PER_TICK];
        sound_tick();
        psg_render(&machine_psg, &output, samples, SAMPLES_PER_TICK);
        for (int i = 0; i < SAMPLES_PER_TICK; i++) {
            samples[i] = GINT16_TO_LE(samples[i]);
        }
        g_byte_array_append(wav, (const guint8 *)samples, sizeof samples);
    }
    return wav;
}
