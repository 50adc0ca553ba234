/* A rendered voice packed as engine/core/sound_format.h lays it out. */
#ifndef ASSETS_MUSIC_ENCODE_H
#define ASSETS_MUSIC_ENCODE_H

#include "engine/tools/assets/music_mml.h"

/* Fails, naming the piece's file and line, if the voice does not fit in a bank. */
GByteArray *music_encode(const music_piece *piece, int channel, GError **error);

#endif
