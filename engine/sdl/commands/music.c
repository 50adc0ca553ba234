/* The `music` command: lists the tunes and effects, or renders one to a WAV file. */
#include "engine/core/sound_format.h"
#include "engine/descriptor/words.h"
#include "engine/host/jukebox.h"
#include "engine/sdl/commands/commands.h"
#include "engine/sdl/mods/mod.h"
#include "engine/text/output.h"

#include <stdio.h>
#include <stdlib.h>

#define LIST "list"
#define MAX_SECONDS 600

/* Lets the last note's edge settle, so that the file does not end on a click. */
#define TAIL_TICKS 6

static int list_pieces(const GArray *pieces) {
    for (guint i = 0; i < pieces->len; i++) {
        const jukebox_piece *piece = &g_array_index(pieces, jukebox_piece, i);
        bool loops = false;
        int ticks = jukebox_length(piece, &loops);
        printf("%-14s %-7s %6.2f s  %s\n", piece->name, piece->is_effect ? "effect" : "tune",
               (double)ticks / SOUND_STEPS_PER_SECOND, loops ? "loops" : "once");
    }
    return EXIT_SUCCESS;
}

static const jukebox_piece *choose_piece(const GArray *pieces, const char *name) {
    g_autofree const char **names = g_new0(const char *, pieces->len + 1);
    for (guint i = 0; i < pieces->len; i++) {
        names[i] = g_array_index(pieces, jukebox_piece, i).name;
    }
    return &g_array_index(pieces, jukebox_piece, cli_choice("tune or effect", name, names));
}

static int ticks_to_render(const jukebox_piece *piece, const char *seconds) {
    if (seconds) {
        return (int)cli_number("--seconds", seconds, 1, MAX_SECONDS) * SOUND_STEPS_PER_SECOND;
    }
    bool loops = false;
    int ticks = jukebox_length(piece, &loops);
    return loops ? ticks : ticks + TAIL_TICKS;
}

int command_music(int argc, const char **argv) {
    const char *name = LIST;
    const char *path = NULL;
    const char *seconds = NULL;
    const char *mod = NULL;
    const cli_option options[] = {
        {"wav", "FILE", "write the tune or effect to this WAV file", &path},
        {"seconds", "N", "render this long, rather than once through", &seconds},
        MOD_OPTION(&mod),
        {0}};
    const cli_operand operands[] = {{"TUNE", &name}, {0}};
    cli_parse("music", argc, argv, options, operands);

    g_autoptr(GError) error = NULL;
    if (!mod_use(mod, &error)) {
        return cli_fail(error);
    }
    g_autoptr(GArray) pieces = jukebox_list();
    if (!g_ascii_strcasecmp(name, LIST)) {
        if (path || seconds) {
            cli_usage_error("name the tune to render; '%s music' lists them", the_words->name);
        }
        return list_pieces(pieces);
    }
    const jukebox_piece *piece = choose_piece(pieces, name);
    if (!path) {
        cli_usage_error("say where to write %s with --wav FILE", piece->name);
    }
    int ticks = ticks_to_render(piece, seconds);
    if (!output_claim(path, OUTPUT_WAV, &error)) {
        return cli_fail(error);
    }
    g_autoptr(GByteArray) wav = jukebox_wav(piece, ticks);
    return file_write(path, wav->data, wav->len, &error) ? EXIT_SUCCESS : cli_fail(error);
}
