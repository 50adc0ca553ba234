#include "engine/tools/link/link.h"

#include <stdlib.h>

#define EXIT_USAGE 2

static bool link_rom(const char *plan, const char *rom_path, const char *symbol_path,
                     GError **error) {
    g_autoptr(program) linked = program_read_plan(plan, error);
    if (!linked || !program_resolve(linked, error) || !program_place(linked, error)) {
        return false;
    }
    g_autoptr(GBytes) rom = program_image(linked, error);
    g_autoptr(GString) symbols = program_symbols(linked);
    if (!rom || !file_write(symbol_path, symbols->str, symbols->len, error) ||
        !file_write(rom_path, g_bytes_get_data(rom, NULL), g_bytes_get_size(rom), error)) {
        return false;
    }
    g_autoptr(GString) usage = program_usage(linked);
    g_print("%s", usage->str);
    return true;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        g_printerr("usage: link_rom PLAN OUTPUT.rom OUTPUT.sym\n");
        return EXIT_USAGE;
    }
    g_autoptr(GError) error = NULL;
    if (!link_rom(argv[1], argv[2], argv[3], &error)) {
        g_printerr("link_rom: %s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
