/* MML, as docs/music.md defines it, rendered to what each PSG channel does in each step. */
#ifndef ASSETS_MUSIC_MML_H
#define ASSETS_MUSIC_MML_H

#include "engine/core/sound.h"
#include "engine/text/text.h"

#include <stdint.h>

#define MUSIC_FILE_LIMIT (256 * KIBIBYTE)
#define MUSIC_NO_LOOP (-1)

/* All zero but for starts_note when silent. */
typedef struct {
    uint16_t period; /* 0 is no tone */
    uint8_t noise;   /* 0 is no noise */
    uint8_t volume;
    bool starts_note;
} music_step;

typedef struct {
    char *name; /* in capitals */
    char *file;
    int line;
    bool is_effect;
    bool is_soft;
    int loop;                       /* the step to repeat from, or MUSIC_NO_LOOP */
    GArray *voices[SOUND_CHANNELS]; /* of music_step; empty for a channel that is not used */
} music_piece;

/* An empty array that owns the music_piece pointers put into it. */
GPtrArray *music_pieces_new(void);

/* Appends the tunes and effects of `text`, which may use the instruments and phrases of `common`.
 * Both readers take semicolon comments; `common` may be NULL. */
bool music_read(GPtrArray *pieces, text_reader *common, text_reader *text, GError **error);

#endif
