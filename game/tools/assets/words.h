/* Words that the game's screens show, in the letters of its font. */
#ifndef ASSETS_WORDS_H
#define ASSETS_WORDS_H

#include "engine/text/text.h"
#include "engine/tools/assets/pack.h"

#define WORDS_FILE_LIMIT (64 * KIBIBYTE)

/* Takes the rest of the line, in capitals, into `line`, which has room for `limit` and a zero. */
bool words_read(text_reader *text, char *line, size_t limit, GError **error);

/* Makes a title of a file's name, cut to fit. */
void words_from_name(const char *name, char *line, size_t limit);

/* Compiles ending.txt to an ending_story. */
asset_compiler ending_compile;

#endif
