#include "engine/tools/assets/compilation.h"

#include "engine/core/video.h"
#include "engine/text/file.h"
#include "engine/tools/assets/font.h"
#include "engine/tools/assets/mistakes.h"
#include "engine/tools/assets/music.h"
#include "engine/tools/assets/picture.h"
#include "engine/tools/assets/scenery/scenery.h"
#include "engine/tools/assets/scenery/tiled.h"
#include "engine/tools/assets/sky.h"
#include "engine/tools/assets/sprite.h"

#include <string.h>

static asset_handle blank_scenery(asset_pack *pack, const char *path) {
    g_autoptr(image) blank = image_new(SCREEN_WIDTH, TILED_HEIGHT_LIMIT);
    asset_handle handle = 0;
    scenery_compile_picture(pack, blank, path, &handle, NULL);
    return handle;
}

static const asset_kind engine_kinds[] = {
    {"sprite", "sprites", {".png"}, sprite_compile, sprite_stand_in, NULL},
    {"picture", "pictures", {".png"}, picture_compile, picture_stand_in, NULL},
    {"sky", "skies", {".sky"}, sky_compile, sky_stand_in, NULL},
    {"scenery",
     "scenery",
     {".tmj", ".tmx", ".json", ".xml"},
     scenery_compile,
     blank_scenery,
     tiled_is_map},
};

static const char *supply(void *context, const char *kind, const char *name, asset_handle *handle) {
    compilation *run = context;
    if (run->music_is_faulty && handle &&
        (g_str_equal(kind, "tune") || g_str_equal(kind, "effect"))) {
        *handle = pack_add(run->pack, "", 1);
        return "music";
    }
    source_file *file = compilation_find(run, kind, name);
    if (file && handle) {
        asset_handle compiled = compilation_compile(run, kind, file);
        *handle = pack_is_full(run->pack) ? 0 : compiled;
    }
    return file ? file->path : NULL;
}

compilation *compilation_new(const char *data, const char *mod, GError **error) {
    GError *mistakes = NULL;
    asset_sources *sources = sources_open(data, mod, &mistakes);
    if (!sources) {
        g_propagate_error(error, mistakes);
        return NULL;
    }
    compilation *run = g_new(compilation, 1);
    *run = (compilation){.sources = sources,
                         .pack = pack_new(),
                         .mistakes = mistakes,
                         .kinds = g_ptr_array_new(),
                         .handles = g_hash_table_new_full(NULL, NULL, NULL, g_free),
                         .room = g_array_new(FALSE, FALSE, sizeof(kind_room))};
    run->room_counted = pack_size(run->pack);
    pack_set_sources(run->pack, sources);
    pack_set_supplier(run->pack, supply, run);
    for (size_t i = 0; i < G_N_ELEMENTS(engine_kinds); i++) {
        compilation_add_kind(run, &engine_kinds[i]);
    }
    return run;
}

void compilation_free(compilation *run) {
    pack_free(run->pack);
    sources_free(run->sources);
    g_clear_error(&run->mistakes);
    g_ptr_array_unref(run->kinds);
    g_hash_table_unref(run->handles);
    g_array_unref(run->room);
    g_free(run);
}

void compilation_add_kind(compilation *run, const asset_kind *kind) {
    g_ptr_array_add(run->kinds, (void *)kind);
}

/* Charges to a folder what the pack has grown by since `before`, less what the files that were
 * compiled on the way, between `counted_before` and now, have been charged. */
static void count_room(compilation *run, const char *folder, unsigned files, size_t before,
                       size_t counted_before) {
    size_t bytes = pack_size(run->pack) - before - (run->room_counted - counted_before);
    run->room_counted += bytes;
    for (guint i = 0; i < run->room->len; i++) {
        kind_room *room = &g_array_index(run->room, kind_room, i);
        if (strcmp(room->folder, folder) == 0) {
            room->files += files;
            room->bytes += bytes;
            return;
        }
    }
    kind_room room = {folder, files, bytes};
    g_array_append_val(run->room, room);
}

/* The paths in a folder, marked as used; only the mod's if `mod_alone` and it has any. */
static GPtrArray *take_folder(compilation *run, const char *folder, const char *extension,
                              bool mod_alone) {
    GPtrArray *paths = g_ptr_array_new();
    const GPtrArray *files = sources_all(run->sources);
    for (guint i = 0; i < files->len; i++) {
        source_file *file = files->pdata[i];
        if (source_is(file, folder, extension)) {
            if (mod_alone && file->in_mod) {
                g_ptr_array_set_size(paths, 0);
                mod_alone = false;
            }
            file->used = true;
            g_ptr_array_add(paths, file->path);
        }
    }
    return paths;
}

void compilation_add_font_and_music(compilation *run) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) fonts = take_folder(run, "font", ".png", true);
    size_t before = pack_size(run->pack);
    for (guint i = 0; i < fonts->len && !error; i++) {
        asset_handle handle = 0;
        if (font_compile(run->pack, fonts->pdata[i], &handle, &error)) {
            pack_name(run->pack, "font", "font", handle, &error);
        }
    }
    mistakes_gather(&run->mistakes, &error);
    count_room(run, "font", fonts->len, before, run->room_counted);

    g_autoptr(GPtrArray) music = take_folder(run, "music", ".mml", false);
    before = pack_size(run->pack);
    run->music_is_faulty = !music_compile(run->pack, music, &error);
    mistakes_gather(&run->mistakes, &error);
    count_room(run, "music", music->len, before, run->room_counted);
}

const asset_kind *compilation_kind_of(const compilation *run, const source_file *file) {
    for (guint i = 0; i < run->kinds->len; i++) {
        const asset_kind *kind = run->kinds->pdata[i];
        for (int j = 0; j < KIND_EXTENSIONS && kind->extensions[j]; j++) {
            if (source_is(file, kind->folder, kind->extensions[j])) {
                return !kind->recognise || kind->recognise(file->path) ? kind : NULL;
            }
        }
    }
    return NULL;
}

source_file *compilation_find(compilation *run, const char *kind, const char *name) {
    g_autofree char *wanted = sources_name(name);
    const GPtrArray *files = sources_all(run->sources);
    source_file *found = NULL;
    for (guint i = 0; i < files->len; i++) {
        source_file *file = files->pdata[i];
        const asset_kind *its = strcmp(file->name, wanted) ? NULL : compilation_kind_of(run, file);
        if (!its || strcmp(its->name, kind) != 0) {
            continue;
        }
        if (found && found->in_mod == file->in_mod) {
            g_autoptr(GError) error = NULL;
            file_set_error(&error, file->path, "%s has the same name; remove or rename one",
                           found->path);
            mistakes_gather(&run->mistakes, &error);
        }
        file->used = true;
        found = file;
    }
    return found;
}

asset_handle compilation_compile(compilation *run, const char *kind, source_file *file) {
    const asset_handle *known = g_hash_table_lookup(run->handles, file);
    if (known || pack_is_full(run->pack)) {
        return known ? *known : 0;
    }
    const asset_kind *its = compilation_kind_of(run, file);
    g_assert(its && strcmp(its->name, kind) == 0);
    size_t before = pack_size(run->pack);
    size_t counted_before = run->room_counted;
    g_autoptr(GError) error = NULL;
    asset_handle *handle = g_new0(asset_handle, 1);
    if (!its->compile(run->pack, file->path, handle, &error)) {
        *handle = its->stand_in ? its->stand_in(run->pack, file->path) : 0;
    }
    /* With no room left, what a file asks for seems to be missing. */
    if (!pack_is_full(run->pack)) {
        mistakes_gather(&run->mistakes, &error);
    }
    count_room(run, its->folder, 1, before, counted_before);
    g_hash_table_insert(run->handles, file, handle);
    return *handle;
}

void compilation_name_all(compilation *run) {
    const GPtrArray *files = sources_all(run->sources);
    for (guint i = 0; i < files->len; i++) {
        source_file *file = files->pdata[i];
        const asset_kind *kind = compilation_kind_of(run, file);
        asset_handle handle = kind ? compilation_compile(run, kind->name, file) : 0;
        g_autoptr(GError) error = NULL;
        if (handle && !pack_name(run->pack, kind->name, file->path, handle, &error)) {
            mistakes_gather(&run->mistakes, &error);
        }
    }
}

GBytes *compilation_image(compilation *run, GError **error) {
    g_autoptr(GError) overflow = NULL;
    g_autoptr(GBytes) banks = pack_image(run->pack, &overflow);
    mistakes_gather(&run->mistakes, &overflow);
    return mistakes_hand_on(&run->mistakes, error) ? g_steal_pointer(&banks) : NULL;
}

char *compilation_describe_room(const compilation *run) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < run->room->len; i++) {
        const kind_room *room = &g_array_index(run->room, kind_room, i);
        g_string_append_printf(text, "%-9s %3u %-5s %7zu bytes\n", room->folder, room->files,
                               room->files == 1 ? "file" : "files", room->bytes);
    }
    return g_string_free(text, FALSE);
}

/* An unchanged header keeps its date, so that an edit to the art recompiles no C. */
static bool write_header(const char *path, const char *text, GError **error) {
    g_autofree char *old = NULL;
    return (g_file_get_contents(path, &old, NULL, NULL) && strcmp(old, text) == 0) ||
           g_file_set_contents(path, text, -1, error);
}

bool compilation_write(const char *folder, GBytes *banks, const char *header, GError **error) {
    g_autofree char *header_path = g_build_filename(folder, "asset_ids.h", NULL);
    g_autofree char *image_path = g_build_filename(folder, "assets.bin", NULL);
    return write_header(header_path, header, error) &&
           g_file_set_contents(image_path, g_bytes_get_data(banks, NULL),
                               (gssize)g_bytes_get_size(banks), error);
}
