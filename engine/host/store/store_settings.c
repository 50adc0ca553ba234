#include "engine/host/store/folder.h"

/* Applies settings.ini and then its stand-ins, as far as the first that is whole or absent. Returns
 * that one's path, and its bytes if it has any; NULL if there is no such file. */
static char *read_settings(store_state *store, settings *options, GBytes **whole) {
    for (int number = 1; number <= STAND_IN_LIMIT; number++) {
        g_autofree char *path = store_stand_in_path(store->folder, "settings", ".ini", number);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&path);
        }
        g_autoptr(GError) damage = NULL;
        g_autoptr(GBytes) file = file_read(path, SETTINGS_SIZE_LIMIT, &damage);
        if (file && settings_parse(path, file, options, &damage)) {
            *whole = g_steal_pointer(&file);
            return g_steal_pointer(&path);
        }
        store_notice_kept(store, damage->message);
    }
    return NULL;
}

void store_load_settings(store_state *store, settings *options) {
    store_wait(store);
    settings_set_defaults(options);
    g_autoptr(GBytes) file = NULL;
    g_free(read_settings(store, options, &file));
    store->stored_options = *options;
}

static bool write_settings(store_state *store, void *data, GError **error) {
    const settings *options = data;
    settings current;
    settings_set_defaults(&current);
    g_autoptr(GBytes) file = NULL;
    g_autofree char *path = read_settings(store, &current, &file);
    if (!path) {
        return store_fail_stand_ins(store, error);
    }
    g_autoptr(GString) out =
        file ? settings_amend(file, &store->stored_options, options) : settings_format(options);
    if (!file_write(path, out->str, out->len, error)) {
        return false;
    }
    store->stored_options = *options;
    return true;
}

void store_save_settings(store_state *store, const settings *options) {
    settings *copy = g_new(settings, 1);
    *copy = *options;
    store_queue(store, "settings", write_settings, copy, g_free);
}
