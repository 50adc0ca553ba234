/* An instrument: how a note's volume, pitch and noise change from step to step. */
#ifndef ASSETS_MUSIC_INSTRUMENT_H
#define ASSETS_MUSIC_INSTRUMENT_H

#include "engine/tools/assets/music_mml.h"

#define MUSIC_MAX_VOLUME 15
#define MUSIC_CENTS_PER_SEMITONE 100
#define MUSIC_SEMITONES 12

typedef struct music_instrument music_instrument;

typedef struct {
    const music_instrument *instrument;
    int cents;       /* above C0 */
    int glide_cents; /* how far off the pitch begins */
    int volume;
    int age;      /* steps since it was struck */
    int released; /* steps of rest since then */
} music_note;

/* Reads the rest of the line. Free the result with g_free. */
music_instrument *music_instrument_read(text_reader *text, GError **error);

/* Gives the note's next step. False if its pitch is beyond the chip's range. */
bool music_note_step(music_note *note, bool is_released, music_step *step);

#endif
