/* compile_assets DATA_FOLDER OUTPUT_FOLDER: turns data/ into assets.bin and asset_ids.h. */
#include "engine/tools/assets/compilation.h"
#include "game/host/words.h"
#include "game/tools/assets/content.h"

#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("usage: compile_assets DATA_FOLDER OUTPUT_FOLDER\n");
        return EXIT_USAGE;
    }
    the_words = &thetawing_words;
    g_autoptr(content) compiled = content_compile(argv[1], NULL, CONTENT_IN_USE);
    g_printerr("%s", compiled->warnings->str);
    if (!compiled->image ||
        !compilation_write(argv[2], compiled->image, compiled->header, &compiled->mistakes)) {
        g_printerr("%s\n", compiled->mistakes->message);
        return EXIT_FAILURE;
    }
    g_print("%s", compiled->room);
    return EXIT_SUCCESS;
}
