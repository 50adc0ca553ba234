#include "game/tools/assets/content.h"

#include "engine/tools/assets/mistakes.h"
#include "engine/tools/assets/picture.h"
#include "game/play/stage_format.h"
#include "game/tools/assets/card.h"
#include "game/tools/assets/demo.h"
#include "game/tools/assets/required.h"
#include "game/tools/assets/stage_order.h"
#include "game/tools/assets/words.h"
#include "game/tools/waves/waves.h"

#include <string.h>

#define STAGE_LIST_FILE "stages.txt"
#define ENDING_FILE "ending.txt"

static const asset_kind game_kinds[] = {
    {"boss", "bosses", {".png"}, picture_compile, picture_stand_in, NULL},
    {"waves", "waves", {".waves"}, waves_compile, NULL, NULL},
    {"card", "cards", {".card"}, NULL, NULL, NULL}, /* compiled with its stage */
    {"demo", "demo", {".twr"}, demo_compile, NULL, NULL},
};

static uint8_t method_of(const asset_pack *pack, asset_handle waves) {
    if (!waves || pack_is_full(pack)) {
        return 0;
    }
    const asset_handle *difficulties = (const void *)pack_bytes(pack, waves);
    return ((const stage_header *)pack_bytes(pack, difficulties[0]))->method;
}

static stage_entry compile_stage(compilation *run, source_file *waves) {
    g_autoptr(GError) error = NULL;
    stage_entry entry = {.waves = compilation_compile(run, "waves", waves)};
    const source_file *card = compilation_find(run, "card", waves->name);
    if (!card_compile(run->pack, card ? card->path : NULL, waves->name,
                      method_of(run->pack, entry.waves), &entry, &error) &&
        !pack_is_full(run->pack)) {
        mistakes_gather(&run->mistakes, &error);
    }
    g_clear_error(&error);
    pack_finish_locals(run->pack, waves->path, &entry.locals, &error);
    mistakes_gather(&run->mistakes, &error);
    return entry;
}

static source_file *find_waves(void *run, const char *name) {
    return compilation_find(run, "waves", name);
}

static const source_file *need_file(compilation *run, const char *name, GError **error) {
    const source_file *file = sources_take(run->sources, name);
    if (!file) {
        file_set_error(error, name, "the game's data has no such file");
    }
    return file;
}

static bool add_stages(compilation *run, GArray *stages, GError **error) {
    const source_file *file = need_file(run, STAGE_LIST_FILE, error);
    g_autoptr(GPtrArray) order =
        file ? stage_order_read(file->path, find_waves, run, &run->mistakes, error) : NULL;
    if (!order) {
        return false;
    }
    stage_list list = {0};
    for (; list.count < (uint16_t)order->len; list.count++) {
        source_file *waves = order->pdata[list.count];
        size_t before = pack_size(run->pack);
        guint first = 0;
        g_ptr_array_find(order, waves, &first);
        list.entries[list.count] =
            first < list.count ? list.entries[first] : compile_stage(run, waves);
        content_stage added = {g_intern_string(waves->name), pack_size(run->pack) - before};
        g_array_append_val(stages, added);
    }
    size_t size = offsetof(stage_list, entries) + list.count * sizeof(stage_entry);
    return pack_name(run->pack, "stage", "list", pack_add(run->pack, &list, size), error);
}

static bool add_ending(compilation *run, GError **error) {
    const source_file *file = need_file(run, ENDING_FILE, error);
    asset_handle handle = 0;
    return file && ending_compile(run->pack, file->path, &handle, error) &&
           pack_name(run->pack, "ending", "story", handle, error);
}

/* Notes, licences and an editor's own files may lie in a mod, and get no warning. */
static bool looks_like_content(const source_file *file) {
    static const char *const extensions[] = {".png",   ".tmj",  ".tmx",  ".mml",    ".twr",
                                             ".waves", ".card", ".wave", ".txt.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(extensions); i++) {
        if (g_str_has_suffix(file->relative, extensions[i])) {
            return true;
        }
    }
    return g_str_has_suffix(file->relative, ".waves.txt") || strcmp(file->name, "stages") == 0;
}

static const char *why_unused(const asset_kind *kind) {
    if (!kind) {
        return "nothing uses this file; check its folder and its extension";
    }
    bool belongs_to_stage = strcmp(kind->name, "waves") == 0 || strcmp(kind->name, "card") == 0;
    return belongs_to_stage ? STAGE_LIST_FILE " does not name this stage, so it is not played"
                            : "no stage uses this file";
}

/* Of the mod's files. With no mod, the game's own stages: its other files are there for mods too.
 */
static GPtrArray *unused_files(const compilation *run, bool has_mod) {
    GPtrArray *unused = g_ptr_array_new();
    const GPtrArray *files = sources_all(run->sources);
    for (guint i = 0; i < files->len; i++) {
        source_file *file = files->pdata[i];
        if (!file->used && (has_mod ? file->in_mod && looks_like_content(file)
                                    : source_is(file, "waves", ".waves"))) {
            g_ptr_array_add(unused, file);
        }
    }
    return unused;
}

static void check_unused(compilation *run, const GPtrArray *unused) {
    for (guint i = 0; i < unused->len; i++) {
        source_file *file = unused->pdata[i];
        const asset_kind *kind = compilation_kind_of(run, file);
        if (kind && kind->compile == waves_compile) {
            compile_stage(run, file);
        } else if (kind && kind->compile) {
            compilation_compile(run, kind->name, file);
        }
    }
}

static void compile_in_use(compilation *run, content *compiled) {
    g_autoptr(GError) error = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(game_kinds); i++) {
        compilation_add_kind(run, &game_kinds[i]);
    }
    required_reserve(run->pack);
    compiled->header = pack_header(run->pack);
    compilation_add_font_and_music(run);
    required_compile(run);
    add_stages(run, compiled->stages, &error);
    mistakes_gather(&run->mistakes, &error);
    add_ending(run, &error);
    mistakes_gather(&run->mistakes, &error);
    compiled->room = compilation_describe_room(run);
    compiled->image = compilation_image(run, &compiled->mistakes);
}

content *content_compile(const char *data, const char *mod, content_extent extent) {
    content *compiled = g_new0(content, 1);
    compiled->warnings = g_string_new(NULL);
    compiled->stages = g_array_new(FALSE, FALSE, sizeof(content_stage));
    g_autoptr(compilation) run = compilation_new(data, mod, &compiled->mistakes);
    if (!run) {
        return compiled;
    }
    compile_in_use(run, compiled);
    g_autoptr(GPtrArray) unused = unused_files(run, mod != NULL);
    for (guint i = 0; i < unused->len; i++) {
        const source_file *file = unused->pdata[i];
        const asset_kind *kind = compilation_kind_of(run, file);
        /* A file with a mistake may not have been read as far as the line that uses this one. */
        if (!compiled->mistakes || (kind && kind->compile == waves_compile)) {
            g_string_append_printf(compiled->warnings, "%s: warning: %s\n", file->path,
                                   why_unused(kind));
        }
    }
    if (extent == CONTENT_EVERYTHING) {
        check_unused(run, unused);
        mistakes_gather(&compiled->mistakes, &run->mistakes);
    }
    if (compiled->mistakes) {
        g_clear_pointer(&compiled->image, g_bytes_unref);
    }
    return compiled;
}

void content_free(content *compiled) {
    g_clear_pointer(&compiled->image, g_bytes_unref);
    g_clear_error(&compiled->mistakes);
    g_string_free(compiled->warnings, TRUE);
    g_free(compiled->room);
    g_free(compiled->header);
    g_array_unref(compiled->stages);
    g_free(compiled);
}
