/* compile_assets DATA_FOLDER OUTPUT_FOLDER: turns data/ into assets.bin and asset_ids.h. */
#include "engine/text/file.h"
#include "engine/tools/assets/font.h"
#include "engine/tools/assets/music.h"
#include "engine/tools/assets/pack.h"
#include "engine/tools/assets/picture.h"
#include "engine/tools/assets/scenery/scenery.h"
#include "engine/tools/assets/sprite.h"
#include "game/tools/assets/demo.h"
#include "game/tools/waves/waves.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name; /* in ASSET_<NAME>_... */
    const char *folder;
    const char *extension;
    asset_compiler *compile;
} asset_kind;

/* Compiled before all else, because it has a fixed place. */
static const asset_kind font_kind = {"font", "font", ".png", font_compile};

/* In order: a kind may refer to the assets of those above it. */
static const asset_kind kinds[] = {
    {"sprite", "sprites", ".png", sprite_compile}, {"picture", "pictures", ".png", picture_compile},
    {"boss", "bosses", ".png", picture_compile},   {"scenery", "scenery", ".tmj", scenery_compile},
    {"waves", "waves", ".waves", waves_compile},   {"demo", "demo", ".twr", demo_compile},
};

enum {
    EXIT_USAGE = 2
};

static int compare_paths(const void *a, const void *b) {
    return g_ascii_strcasecmp(*(char *const *)a, *(char *const *)b);
}

/* Sorted, so that ids are the same on every machine. A kind with no folder has no files. */
static GPtrArray *list_files(const char *folder, const char *extension, GError **error) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    if (!g_file_test(folder, G_FILE_TEST_EXISTS)) {
        return g_steal_pointer(&paths);
    }
    g_autoptr(GDir) listing = g_dir_open(folder, 0, error);
    if (!listing) {
        return NULL;
    }
    for (const char *name; (name = g_dir_read_name(listing));) {
        const char *dot = strrchr(name, '.');
        if (name[0] != '.' && dot && g_ascii_strcasecmp(dot, extension) == 0) {
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        }
    }
    g_ptr_array_sort(paths, compare_paths);
    return g_steal_pointer(&paths);
}

static void report_size(const char *folder, guint files, size_t bytes) {
    g_print("%-9s %3u files %7zu bytes\n", folder, files, bytes);
}

/* Tiled offers XML first. Passing over such a map would leave its author's edits unseen. */
static bool refuse_xml_maps(const char *data, GError **error) {
    g_autofree char *folder = g_build_filename(data, "scenery", NULL);
    g_autoptr(GPtrArray) paths = list_files(folder, ".tmx", error);
    if (paths && paths->len) {
        return file_refuse(
            error, paths->pdata[0],
            "this is XML; use Save As with the type JSON map files (.tmj), and move this "
            "file away");
    }
    return paths != NULL;
}

static bool compile_kind(asset_pack *pack, const char *data, const asset_kind *kind,
                         GError **error) {
    g_autofree char *folder = g_build_filename(data, kind->folder, NULL);
    g_autoptr(GPtrArray) paths = list_files(folder, kind->extension, error);
    if (!paths) {
        return false;
    }
    size_t before = pack_size(pack);
    for (guint i = 0; i < paths->len; i++) {
        asset_handle handle = 0;
        if (!kind->compile(pack, paths->pdata[i], &handle, error) ||
            !pack_name(pack, kind->name, paths->pdata[i], handle, error)) {
            return false;
        }
    }
    report_size(kind->folder, paths->len, pack_size(pack) - before);
    return true;
}

/* Apart from the other kinds, because one file of MML may hold several assets. */
static bool compile_music(asset_pack *pack, const char *data, GError **error) {
    g_autofree char *folder = g_build_filename(data, "music", NULL);
    g_autoptr(GPtrArray) paths = list_files(folder, ".mml", error);
    size_t before = pack_size(pack);
    if (!paths || !music_compile(pack, paths, error)) {
        return false;
    }
    report_size("music", paths->len, pack_size(pack) - before);
    return true;
}

/* An unchanged header keeps its date, so that an edit to the art recompiles no C. */
static bool write_header(const char *path, const char *text, GError **error) {
    g_autofree char *old = NULL;
    return (g_file_get_contents(path, &old, NULL, NULL) && strcmp(old, text) == 0) ||
           g_file_set_contents(path, text, -1, error);
}

static bool compile_all(const char *data, const char *output, GError **error) {
    g_autoptr(GDir) readable = g_dir_open(data, 0, error);
    if (!readable || !refuse_xml_maps(data, error)) {
        return false;
    }
    g_autoptr(asset_pack) pack = pack_new();
    if (!compile_kind(pack, data, &font_kind, error) || !compile_music(pack, data, error)) {
        return false;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!compile_kind(pack, data, &kinds[i], error)) {
            return false;
        }
    }
    g_autoptr(GBytes) banks = pack_image(pack, error);
    g_autofree char *header = pack_header(pack);
    g_autofree char *header_path = g_build_filename(output, "asset_ids.h", NULL);
    g_autofree char *image_path = g_build_filename(output, "assets.bin", NULL);
    return banks && write_header(header_path, header, error) &&
           g_file_set_contents(image_path, g_bytes_get_data(banks, NULL),
                               (gssize)g_bytes_get_size(banks), error);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("usage: compile_assets DATA_FOLDER OUTPUT_FOLDER\n");
        return EXIT_USAGE;
    }
    g_autoptr(GError) error = NULL;
    if (!compile_all(argv[1], argv[2], &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
