/* One run of the asset compiler over a data folder and a mod. It goes on after a mistake, so that
 * all of them can be reported. A file is compiled when it is first asked for, by name or through
 * pack_find, so one that nothing uses takes no room. */
#ifndef ASSETS_COMPILATION_H
#define ASSETS_COMPILATION_H

#include "engine/tools/assets/pack.h"

enum {
    KIND_EXTENSIONS = 4
};

typedef struct {
    const char *name; /* in ASSET_<NAME>_... */
    const char *folder;
    const char *extensions[KIND_EXTENSIONS];
    asset_compiler *compile;
    /* Adds something to use in place of a faulty file, so that what uses it is still checked. */
    asset_handle (*stand_in)(asset_pack *pack, const char *path);
    /* If other files share its extensions: whether this is one of the kind. Otherwise NULL. */
    bool (*recognise)(const char *path);
} asset_kind;

typedef struct {
    asset_sources *sources;
    asset_pack *pack;
    GError *mistakes;     /* as in mistakes.h; NULL while there is none */
    bool music_is_faulty; /* so a tune that seems to be missing may not be */
    GPtrArray *kinds;
    GHashTable *handles; /* of each source_file that has been compiled */
    GArray *room;        /* of kind_room, in order of first use */
    size_t room_counted;
} compilation;

typedef struct {
    const char *folder;
    unsigned files;
    size_t bytes;
} kind_room;

/* Knows sprites, pictures, skies and scenery. `mod` may be NULL. NULL if a folder cannot be listed.
 */
compilation *compilation_new(const char *data, const char *mod, GError **error);
void compilation_free(compilation *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(compilation, compilation_free)

void compilation_add_kind(compilation *run, const asset_kind *kind);

/* Comes before any other asset, since the font has a fixed place. */
void compilation_add_font_and_music(compilation *run);

/* The file of this kind and name, now marked as used: the mod's if it has one. NULL if none. */
source_file *compilation_find(compilation *run, const char *kind, const char *name);

/* Compiles a file of this kind, once. 0, or a stand-in's handle, if it has a mistake. */
asset_handle compilation_compile(compilation *run, const char *kind, source_file *file);

/* The kind of a file by its folder and extension, or NULL. */
const asset_kind *compilation_kind_of(const compilation *run, const source_file *file);

/* For a small game: compiles every file, and gives each an id. */
void compilation_name_all(compilation *run);

/* The finished banks; or NULL, with every mistake in the error. */
GBytes *compilation_image(compilation *run, GError **error);

/* A line for each folder, with its files and their bytes. Free it. */
char *compilation_describe_room(const compilation *run);

/* Writes assets.bin and asset_ids.h into a folder. */
bool compilation_write(const char *folder, GBytes *banks, const char *header, GError **error);

#endif
