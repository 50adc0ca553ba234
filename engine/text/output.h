/* The files that a user asks a command to write. Claim each one when the inputs have been read and
 * before the work begins, and then write it with file_write:
 *
 *     replay *flight = replay_load(file, error);
 *     if (!flight || !output_claim(gif_path, OUTPUT_GIF, error)) { ... }
 */
#ifndef TEXT_OUTPUT_H
#define TEXT_OUTPUT_H

#include "engine/text/file.h"

typedef enum {
    OUTPUT_REPLAY,
    OUTPUT_PNG,
    OUTPUT_GIF,
    OUTPUT_WAV,
    OUTPUT_SVG,
    OUTPUT_HTML,
    OUTPUT_CSV,
    OUTPUT_ROM,
    OUTPUT_SYMBOLS,
    OUTPUT_KIND_COUNT
} output_kind;

/* Refuses a path that cannot be written, that this process has read or claimed before, or that
 * holds a file of another kind. NULL, for an option that was not given, passes.
 *
 * "-" claims standard output. What the command prints then goes to standard error. */
bool output_claim(const char *path, output_kind kind, GError **error);

/* For the end of main: fails if anything that was printed could not be written. */
bool output_flush(GError **error);

#endif
