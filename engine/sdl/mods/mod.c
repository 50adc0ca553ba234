#include "engine/sdl/mods/mod.h"

#include "engine/host/machine.h"
#include "engine/host/replay/recorder.h"
#include "engine/text/text.h"

#include <stdatomic.h>
#include <stdio.h>

static const mod_support *support;
static GBytes *own_assets;
static GBytes *inserted_assets;
static char *inserted_folder;
static atomic_uint compiled_fingerprint;

void mod_set_up(const mod_support *new_support, const uint8_t *assets, size_t size) {
    support = new_support;
    g_clear_pointer(&own_assets, g_bytes_unref);
    own_assets = g_bytes_new_static(assets, size);
    mod_insert(NULL, own_assets);
}

const mod_support *mod_supported(void) {
    return support;
}

char *mod_home(void) {
    return g_build_filename(g_get_user_data_dir(), the_words->name, "mods", NULL);
}

static int compare_paths(const void *a, const void *b) {
    return g_ascii_strcasecmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *mod_list_installed(void) {
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *home = mod_home();
    g_autoptr(GDir) listing = g_dir_open(home, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(home, name, NULL);
        if (name[0] != '.' && g_file_test(path, G_FILE_TEST_IS_DIR)) {
            g_ptr_array_add(folders, g_steal_pointer(&path));
        }
    }
    g_ptr_array_sort(folders, compare_paths);
    return folders;
}

/* The name is also a folder's and a word of a replay, so it keeps to what is safe in both. */
char *mod_name_of(const char *folder) {
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    g_autofree char *shown = g_filename_display_basename(absolute);
    GString *name = g_string_new(NULL);
    const char *at = shown;
    for (int count = 0; *at && count < REPLAY_MOD_SIZE - 1; count++, at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool is_safe = g_unichar_isalnum(letter) || letter == '-' || (letter == '.' && count > 0);
        if (name->len + (gsize)g_unichar_to_utf8(letter, NULL) < REPLAY_MOD_SIZE) {
            g_string_append_unichar(name, is_safe ? letter : '_');
        }
    }
    return g_string_free(name, FALSE);
}

static char *find_installed(const char *name) {
    g_autoptr(GPtrArray) folders = mod_list_installed();
    g_autofree char *wanted = mod_name_of(name);
    for (guint i = 0; i < folders->len; i++) {
        g_autofree char *its = mod_name_of(folders->pdata[i]);
        if (strcmp(its, wanted) == 0) {
            return g_strdup(folders->pdata[i]);
        }
    }
    return NULL;
}

char *mod_find(const char *word) {
    bool is_path = !*word || strchr(word, '/') || g_file_test(word, G_FILE_TEST_IS_DIR);
    char *installed = is_path ? NULL : find_installed(word);
    return installed ? installed : g_strdup(word);
}

GBytes *mod_compile(const char *folder, GError **error) {
    if (!folder) {
        return g_bytes_ref(own_assets);
    }
    compiled_fingerprint = support->fingerprint(folder);
    g_autoptr(GString) warnings = g_string_new(NULL);
    GBytes *assets = support->compile(folder, warnings, error);
    fputs(warnings->str, stderr);
    return assets;
}

guint mod_compiled_fingerprint(void) {
    return compiled_fingerprint;
}

void mod_insert(const char *folder, GBytes *assets) {
    char *left_folder = inserted_folder; /* freed last: the arguments may be these */
    GBytes *left_assets = inserted_assets;
    inserted_folder = g_strdup(folder);
    inserted_assets = g_bytes_ref(assets);
    g_autofree char *name = folder ? mod_name_of(folder) : NULL;
    machine_set_assets(g_bytes_get_data(assets, NULL), g_bytes_get_size(assets));
    recorder_set_mod_name(name);
    g_free(left_folder);
    g_bytes_unref(left_assets);
}

bool mod_use(const char *word, GError **error) {
    if (!word) {
        return true;
    }
    g_autofree char *folder = mod_find(word);
    g_autoptr(GBytes) assets = mod_compile(folder, error);
    if (assets) {
        mod_insert(folder, assets);
    }
    return assets != NULL;
}

const char *mod_folder(void) {
    return inserted_folder;
}

GBytes *mod_assets(void) {
    return inserted_assets;
}

/* The replay's reader knows only the limits that hold for any assets. */
static bool check_setup(const replay *loaded, const char *path, GError **error) {
    for (const game_field *field = the_words->setup; machine_game->highest && field->name;
         field++) {
        int value = field_get(field, loaded->setup) + field->base;
        int highest = field->choices ? value : machine_game->highest(field, loaded->setup);
        if (value > highest && highest < field->min) {
            return file_refuse(error, path, "its stage has no %s", field->name);
        }
        if (value > highest) {
            return file_refuse(error, path, "the %s must be a whole number from %d to %d, not '%d'",
                               field->name, field->min, highest, value);
        }
    }
    return true;
}

replay *mod_load_replay(const char *path, uint32_t until, const char *option, bool needs_rules,
                        GError **error) {
    g_autoptr(replay) loaded = replay_load_until(path, until, error);
    if (!loaded || !mod_use(option, error)) {
        return NULL;
    }
    bool has_picture = !needs_rules && loaded->has_result && loaded->blocks->len > 0;
    if (!option && loaded->mod[0]) {
        g_autofree char *installed = support ? find_installed(loaded->mod) : NULL;
        g_autofree char *quoted = text_quote(loaded->mod);
        if (installed && !mod_use(installed, has_picture ? NULL : error) && !has_picture) {
            return NULL;
        }
        if (!installed && !has_picture) {
            file_set_error(error, path, "needs the mod %s; give its folder with --mod", quoted);
            return NULL;
        }
    }
    return has_picture || check_setup(loaded, path, error) ? g_steal_pointer(&loaded) : NULL;
}
