/* thetawing mod new and thetawing mod check. */
#include "engine/core/asset.h"
#include "engine/tools/assets/pack.h"
#include "engine/tools/link/rom.h"
#include "game/desktop/commands/commands.h"
#include "game/desktop/mods.h"
#include "game/tools/fights/fights.h"

#include <stdio.h>
#include <stdlib.h>

#define FOLDER_MODE 0777
#define PALETTE "palette.gpl"

static bool copy_file(const char *from, const char *folder, const char *relative, GError **error) {
    g_autofree char *path = g_build_filename(folder, relative, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autoptr(GBytes) bytes = file_read(from, MEBIBYTE, error);
    return bytes && (g_mkdir_with_parents(parent, FOLDER_MODE) == 0 || file_fail(parent, error)) &&
           file_write(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static bool write_starter(const char *folder, GError **error) {
    g_autoptr(GDir) existing = g_dir_open(folder, 0, NULL);
    if (existing ? g_dir_read_name(existing) != NULL : g_file_test(folder, G_FILE_TEST_EXISTS)) {
        return file_refuse(error, folder, "already exists and is not an empty folder");
    }
    g_autofree char *starter = mods_installed_folder("starter");
    g_autofree char *data = mods_installed_folder("data");
    g_autofree char *palette = g_build_filename(data, PALETTE, NULL);
    g_autoptr(asset_sources) sources = sources_open(starter, NULL, error);
    if (*error || !copy_file(palette, folder, PALETTE, error)) {
        return false;
    }
    const GPtrArray *files = sources_all(sources);
    for (guint i = 0; i < files->len; i++) {
        const source_file *file = files->pdata[i];
        if (!copy_file(file->path, folder, file->relative, error)) {
            return false;
        }
    }
    return true;
}

static int command_new(int argc, const char **argv) {
    const char *folder = NULL;
    cli_parse("mod new", argc, argv, NULL, (const cli_operand[]){{"DIR", &folder}, {0}});
    if (!*folder) {
        cli_usage_error("the folder's name is empty");
    }
    if (file_is_standard_output(folder)) {
        cli_usage_error("a mod is a folder, and cannot go to standard output");
    }
    g_autoptr(GError) error = NULL;
    if (!write_starter(folder, &error)) {
        return cli_fail(error);
    }
    g_autofree char *quoted = g_shell_quote(folder);
    g_autofree char *data = mods_installed_folder("data");
    printf("Wrote a mod with one stage. Play it with\n\n    thetawing --mod %s --stage 1\n\n"
           "and save waves/first.waves to see a change. The game's own files are in %s\n",
           quoted, data);
    return EXIT_SUCCESS;
}

static void print_room(const content *compiled) {
    size_t used = g_bytes_get_size(compiled->image);
    size_t shared = used;
    for (guint i = 0; i < compiled->stages->len; i++) {
        const content_stage *stage = &g_array_index(compiled->stages, content_stage, i);
        printf("%5zu KB  stage %u, %s\n", (stage->bytes + KIBIBYTE - 1) / KIBIBYTE, i + 1,
               stage->name);
        shared -= stage->bytes;
    }
    size_t rom_size = rom_size_for((size_t)ASSET_FIRST_BANK * BANK_SIZE + used);
    printf("%5zu KB  music, screens and the rest\n%5zu KB  of %zu KB; the cartridge is %zu MB\n",
           shared / KIBIBYTE, used / KIBIBYTE, (size_t)PACK_BANKS * BANK_SIZE / KIBIBYTE,
           rom_size / MEBIBYTE);
}

static void print_fights(const char *folder, const content *compiled) {
    mod_insert(folder, compiled->image);
    g_autoptr(GPtrArray) phases = fights_of_all_stages();
    g_autofree char *table = fights_table(phases);
    printf("\n%s", table);
}

static int command_check(int argc, const char **argv) {
    const char *word = NULL;
    cli_parse("mod check", argc, argv, NULL, (const cli_operand[]){{"DIR", &word}, {0}});
    g_autofree char *folder = mod_find(word);
    g_autoptr(content) compiled = mods_compile(folder, CONTENT_EVERYTHING);
    fputs(compiled->warnings->str, stderr);
    if (compiled->mistakes) {
        fprintf(stderr, "%s\n", compiled->mistakes->message);
        return EXIT_FAILURE;
    }
    print_room(compiled);
    print_fights(folder, compiled);
    return EXIT_SUCCESS;
}

int command_mod(int argc, const char **argv) {
    static const cli_command commands[] = {
        {"new", command_new, "write a small working stage to start from"},
        {"check", command_check, "report every mistake in a mod, its room, and where guns wait"},
        {0}};
    return cli_dispatch("thetawing mod", commands, argc, argv);
}
