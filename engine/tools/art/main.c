/* compile_art DATA_FOLDER OUTPUT_FOLDER: the asset compiler for a game with no kinds of file of its
 * own. It turns a font, music, sprites, pictures and maps into assets.bin and asset_ids.h. */
#include "engine/tools/assets/compilation.h"

#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

static bool compile(const char *data, const char *output, GError **error) {
    g_autoptr(compilation) run = compilation_new(data, NULL, error);
    if (!run) {
        return false;
    }
    compilation_add_font_and_music(run);
    compilation_name_all(run);
    g_autoptr(GBytes) banks = compilation_image(run, error);
    g_autofree char *header = pack_header(run->pack);
    return banks && compilation_write(output, banks, header, error);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("usage: compile_art DATA_FOLDER OUTPUT_FOLDER\n");
        return EXIT_USAGE;
    }
    g_autoptr(GError) error = NULL;
    if (!compile(argv[1], argv[2], &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
