/* The game's tunes and effects by name, played by the game's own player on the machine's PSG. */
#ifndef HOST_JUKEBOX_H
#define HOST_JUKEBOX_H

#include "engine/core/asset.h"

#include <glib.h>
#include <stdbool.h>

#define JUKEBOX_RATE 44100
#define JUKEBOX_WAV_HEADER_SIZE 44

typedef struct {
    const char *name; /* in lower case */
    asset_id id;
    bool is_effect;
} jukebox_piece;

/* Every piece, as jukebox_piece, in the order of their ids. */
GArray *jukebox_list(void);

/* Resets the player and the chip, and starts the piece. */
void jukebox_start(const jukebox_piece *piece);

/* Ticks at 60 Hz until the piece ends or begins to repeat; `loops` says which. */
int jukebox_length(const jukebox_piece *piece, bool *loops);

/* The piece's first ticks as a 16-bit mono WAV file. */
GByteArray *jukebox_wav(const jukebox_piece *piece, int ticks);

#endif
