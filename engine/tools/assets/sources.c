#include "engine/tools/assets/sources.h"

#include "engine/text/text.h"
#include "engine/tools/assets/mistakes.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define WORK_LIMIT (1000 * MEBIBYTE) /* five times what a full cartridge takes */

enum {
    LAYER_DATA,
    LAYER_MOD,
    LAYER_COUNT
};

struct asset_sources {
    char *roots[LAYER_COUNT]; /* absolute, with no links; NULL for no mod */
    GPtrArray *files;
    GHashTable *by_relative;
    size_t work;
};

/* A folder that is still to be listed. */
typedef struct {
    char *path;
    char *relative; /* "" or ending in a slash */
    int depth;
} subfolder;

static void free_file(void *pointer) {
    source_file *file = pointer;
    g_free(file->path);
    g_free(file->relative);
    g_free(file->name);
    g_clear_pointer(&file->memo, g_bytes_unref);
    g_free(file);
}

static void clear_subfolder(void *pointer) {
    g_free(((subfolder *)pointer)->path);
    g_free(((subfolder *)pointer)->relative);
}

char *sources_name(const char *name) {
    return g_strdelimit(g_ascii_strdown(name, -1), "- ", '_');
}

/* What follows the root in an absolute path; NULL if the path is not beneath it. */
static const char *beneath(const char *root, const char *path) {
    size_t length = root ? strlen(root) : 0;
    return root && strncmp(path, root, length) == 0 && path[length] == '/' ? path + length + 1
                                                                           : NULL;
}

static const char *beneath_a_root(const asset_sources *sources, const char *path) {
    const char *relative = beneath(sources->roots[LAYER_MOD], path);
    return relative ? relative : beneath(sources->roots[LAYER_DATA], path);
}

static bool check_entry(const asset_sources *sources, const char *path, bool *is_folder,
                        GError **error) {
    g_autofree char *target = realpath(path, NULL);
    struct stat status;
    if (!target || stat(target, &status) != 0) {
        file_fail(path, error);
        return false;
    }
    if (!beneath_a_root(sources, target)) {
        return file_refuse(error, path, "a link that leads out of the folder; put a copy here");
    }
    *is_folder = S_ISDIR(status.st_mode);
    return *is_folder || S_ISREG(status.st_mode) || file_refuse(error, path, "not a regular file");
}

static bool add_file(asset_sources *sources, int layer, const char *path, const char *relative,
                     GError **error) {
    source_file *earlier = g_hash_table_lookup(sources->by_relative, relative);
    if (earlier && earlier->in_mod == (layer == LAYER_MOD)) {
        return file_refuse(error, path, "only letter case tells it from %s; remove one",
                           earlier->path);
    }
    g_autofree char *stem = g_path_get_basename(relative);
    char *extension = strrchr(stem, '.');
    if (extension) {
        *extension = '\0';
    }
    source_file *file = g_new(source_file, 1);
    *file = (source_file){.path = g_strdup(path),
                          .relative = g_strdup(relative),
                          .name = sources_name(stem),
                          .in_mod = layer == LAYER_MOD};
    g_hash_table_replace(sources->by_relative, file->relative, file);
    g_ptr_array_remove(sources->files, earlier);
    g_ptr_array_add(sources->files, file);
    return true;
}

static void add_entry(asset_sources *sources, int layer, subfolder parent, const char *name,
                      GArray *pending, GError **error) {
    g_autofree char *path = g_build_filename(parent.path, name, NULL);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *relative = g_strconcat(parent.relative, lower, NULL);
    bool is_folder = false;
    for (const char *letter = name; *letter; letter++) {
        if (g_ascii_iscntrl(*letter)) {
            g_autofree char *quoted = text_quote(name);
            file_set_error(error, parent.path, "the name %s holds a control character", quoted);
            return;
        }
    }
    if (!check_entry(sources, path, &is_folder, error)) {
        return;
    }
    if (!is_folder) {
        add_file(sources, layer, path, relative, error);
    } else if (parent.depth == SOURCES_DEPTH_LIMIT) {
        file_set_error(error, path, "folders are more than %d deep", SOURCES_DEPTH_LIMIT);
    } else {
        subfolder child = {g_strdup(path), g_strconcat(relative, "/", NULL), parent.depth + 1};
        g_array_append_val(pending, child);
    }
}

static bool add_layer(asset_sources *sources, int layer, const char *root, GError **mistakes) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(subfolder));
    g_array_set_clear_func(pending, clear_subfolder);
    subfolder top = {g_strdup(root), g_strdup(""), 0};
    g_array_append_val(pending, top);
    sources->roots[layer] = realpath(root, NULL);
    int entries = 0;
    for (guint i = 0; i < pending->len && !error; i++) {
        subfolder folder = g_array_index(pending, subfolder, i);
        g_autoptr(GDir) listing = g_dir_open(folder.path, 0, NULL);
        if (!listing) {
            file_fail(folder.path, &error);
        }
        for (const char *name; !error && (name = g_dir_read_name(listing));) {
            g_autoptr(GError) fault = NULL;
            if (++entries > SOURCES_FILE_LIMIT) {
                file_set_error(&error, root, "holds more than %d files", SOURCES_FILE_LIMIT);
            } else if (name[0] != '.') {
                add_entry(sources, layer, folder, name, pending, &fault);
                mistakes_gather(mistakes, &fault);
            }
        }
    }
    bool listed = !error;
    mistakes_gather(mistakes, &error);
    return listed;
}

static int compare_files(const void *a, const void *b) {
    const source_file *one = *(source_file *const *)a;
    const source_file *two = *(source_file *const *)b;
    return one->in_mod != two->in_mod ? one->in_mod - two->in_mod
                                      : strcmp(one->relative, two->relative);
}

asset_sources *sources_open(const char *data, const char *mod, GError **mistakes) {
    asset_sources *sources = g_new0(asset_sources, 1);
    sources->files = g_ptr_array_new_with_free_func(free_file);
    sources->by_relative = g_hash_table_new(g_str_hash, g_str_equal);
    if (!add_layer(sources, LAYER_DATA, data, mistakes) ||
        (mod && !add_layer(sources, LAYER_MOD, mod, mistakes))) {
        sources_free(sources);
        return NULL;
    }
    g_ptr_array_sort(sources->files, compare_files);
    return sources;
}

void sources_free(asset_sources *sources) {
    g_hash_table_unref(sources->by_relative);
    g_ptr_array_unref(sources->files);
    free(sources->roots[LAYER_DATA]);
    free(sources->roots[LAYER_MOD]);
    g_free(sources);
}

const GPtrArray *sources_all(const asset_sources *sources) {
    return sources->files;
}

source_file *sources_take(asset_sources *sources, const char *relative) {
    g_autofree char *lower = g_ascii_strdown(relative, -1);
    source_file *file = g_hash_table_lookup(sources->by_relative, lower);
    if (file) {
        file->used = true;
    }
    return file;
}

bool sources_spend(asset_sources *sources, size_t pixels, GError **error) {
    if (!sources) {
        return true;
    }
    sources->work += pixels;
    if (sources->work > WORK_LIMIT) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "the maps and their pictures are too large together; use smaller ones");
        return false;
    }
    return true;
}

bool source_is(const source_file *file, const char *folder, const char *extension) {
    const char *name = beneath(folder, file->relative);
    return name && !strchr(name, '/') && g_str_has_suffix(name, extension);
}

static source_file *file_at(const asset_sources *sources, const char *path) {
    for (guint i = 0; sources && i < sources->files->len; i++) {
        source_file *file = sources->files->pdata[i];
        if (strcmp(file->path, path) == 0) {
            return file;
        }
    }
    return NULL;
}

GBytes **sources_memo(asset_sources *sources, const char *path) {
    source_file *file = file_at(sources, path);
    return file ? &file->memo : NULL;
}

bool sources_in_mod(const asset_sources *sources, const char *path) {
    const source_file *file = file_at(sources, path);
    return file && file->in_mod;
}

/* An editor names a file of the game's by its path on the author's computer, where the game may
 * have been installed elsewhere. The path's end, from a folder called "data", finds it here. */
static const char *within_any_data_folder(const char *path) {
    static const char data[] = "/data/";
    const char *found = g_strrstr(path, data);
    return found ? found + strlen(data) : NULL;
}

char *sources_beside(asset_sources *sources, const char *path, const char *name, GError **error) {
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    const source_file *from = file_at(sources, path);
    g_autofree char *folder = g_path_get_dirname(from ? from->relative : path);
    if (!sources) {
        return g_path_is_absolute(slashed) ? g_steal_pointer(&slashed)
                                           : g_build_filename(folder, slashed, NULL);
    }
    const char *root = sources->roots[from && from->in_mod ? LAYER_MOD : LAYER_DATA];
    g_autofree char *start = g_build_filename(root, folder, NULL);
    g_autofree char *absolute = g_canonicalize_filename(slashed, start);
    const char *inside = beneath_a_root(sources, absolute);
    const char *installed = within_any_data_folder(absolute);
    const source_file *file = inside ? sources_take(sources, inside) : NULL;
    if (!file && installed && strstr(slashed, "data/")) {
        file = sources_take(sources, installed);
    }
    if (!file) {
        g_autofree char *shown = g_strescape(name, NULL);
        file_set_error(error, shown, "%s",
                       inside ? "no such file"
                              : "lies outside the mod's folder and the game's data; copy it in");
        return NULL;
    }
    return g_strdup(file->path);
}

guint sources_fingerprint(const char *folder) {
    g_autoptr(GError) mistakes = NULL;
    asset_sources *sources = sources_open(folder, NULL, &mistakes);
    g_autoptr(GString) facts = g_string_new(mistakes ? mistakes->message : "");
    for (guint i = 0; sources && i < sources->files->len; i++) {
        const source_file *file = sources->files->pdata[i];
        bool is_backup = g_str_has_suffix(file->path, "~") || g_str_has_suffix(file->path, "#") ||
                         g_str_has_suffix(file->path, ".tiled-session");
        struct stat status;
        if (!is_backup && stat(file->path, &status) == 0) {
            g_string_append_printf(facts, "%s %jd %jd.%ld\n", file->path, (intmax_t)status.st_size,
                                   (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
        }
    }
    g_clear_pointer(&sources, sources_free);
    return g_string_hash(facts);
}
