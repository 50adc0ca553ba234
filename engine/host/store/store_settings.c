#include "engine/host/store/folder.h"

/* Applies settings.ini and then its stand-ins, as far as the first that is whole or absent. Returns
 * that one's path, and its bytes if it has any; NULL if there is no such file. */
static char *read_settings(store *things, settings *options, GBytes **whole) {
    for (int number = 1; number <= STAND_IN_LIMIT; number++) {
        g_autofree char *path = store_stand_in_path(things, "settings", ".ini", number);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&path);
        }
        g_autoptr(GError) damage = NULL;
        g_autoptr(GBytes) file = file_read(path, SETTINGS_SIZE_LIMIT, &damage);
        if (file && settings_parse(path, file, options, &damage)) {
            *whole = g_steal_pointer(&file);
            return g_steal_pointer(&path);
        }
        store_notice_kept(things, damage->message);
    }
    return NULL;
}

void store_load_settings(store *things, settings *options) {
    store_wait(things);
    settings_set_defaults(options);
    g_autoptr(GBytes) file = NULL;
    g_free(read_settings(things, options, &file));
    things->stored_options = *options;
}

static bool write_settings(store *things, void *data, GError **error) {
    const settings *options = data;
    settings current;
    settings_set_defaults(&current);
    g_autoptr(GBytes) file = NULL;
    g_autofree char *path = read_settings(things, &current, &file);
    if (!path) {
        return store_fail_stand_ins(things, error);
    }
    g_autoptr(GString) out =
        file ? settings_amend(file, &things->stored_options, options) : settings_format(options);
    if (!file_write(path, out->str, out->len, error)) {
        return false;
    }
    things->stored_options = *options;
    return true;
}

void store_save_settings(store *things, const settings *options) {
    settings *copy = g_new(settings, 1);
    *copy = *options;
    store_queue(things, "settings", write_settings, copy, g_free);
}
