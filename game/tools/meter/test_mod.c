#include "game/tools/meter/test_mod.h"

#include "engine/text/file.h"

#include <string.h>

#define FOLDER_MODE 0777

static bool put(const char *folder, const char *name, const void *bytes, size_t size,
                GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    return (g_mkdir_with_parents(parent, FOLDER_MODE) == 0 || file_fail(parent, error)) &&
           file_write(path, bytes, size, error);
}

static bool copy_art(const char *folder, GError **error) {
    static const char *const names[] = {"scenery/range.tmj", "scenery/range.png", "bosses/hull.png",
                                        "sprites/lamp.png", "sprites/barrel.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(METER_ART, names[i], NULL);
        g_autoptr(GBytes) bytes = file_read(path, MEBIBYTE, error);
        if (!bytes ||
            !put(folder, names[i], g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)) {
            return false;
        }
    }
    return true;
}

bool test_mod_write(const char *folder, const char *const *stages, GError **error) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; stages[i]; i++) {
        g_autofree char *name = g_strdup_printf("waves/stage%d.waves", i);
        g_string_append_printf(list, "stage%d\n", i);
        if (!put(folder, name, stages[i], strlen(stages[i]), error)) {
            return false;
        }
    }
    return put(folder, "stages.txt", list->str, list->len, error) && copy_art(folder, error);
}
