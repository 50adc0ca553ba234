/* The files that assets are compiled from: a game's data folder, with a mod's folder laid over it.
 *
 * Both folders are listed once, and nothing but the ordinary files in that list is ever opened. So
 * a stranger's mod cannot lead a compiler to a pipe, a device or a file elsewhere. Names match in
 * any letter case, as they do on the computers where many mods are made. */
#ifndef ASSETS_SOURCES_H
#define ASSETS_SOURCES_H

#include <glib.h>
#include <stdbool.h>

enum {
    SOURCES_FILE_LIMIT = 2000, /* files and folders, in each of the two */
    SOURCES_DEPTH_LIMIT = 8
};

typedef struct {
    char *path;     /* to open, and to show in messages */
    char *relative; /* within its folder, in lower case: "sprites/big boat.png" */
    char *name;     /* as sources_name gives it: "big_boat" */
    bool in_mod;
    bool used; /* a compiler has asked for it */
    GBytes *memo;
} source_file;

typedef struct asset_sources asset_sources;

/* `mod` may be NULL. Hidden files are passed over. What must not be opened is left out, and added
 * to *mistakes (mistakes.h). NULL if a folder cannot be listed at all. */
asset_sources *sources_open(const char *data, const char *mod, GError **mistakes);
void sources_free(asset_sources *sources);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(asset_sources, sources_free)

/* Every source_file that the mod does not replace: the game's, then the mod's, each by path. */
const GPtrArray *sources_all(const asset_sources *sources);

/* The file at this path within the folders, now marked as used; or NULL. */
source_file *sources_take(asset_sources *sources, const char *relative);

/* Whether the file lies directly in this folder and has this extension, such as ".png". */
bool source_is(const source_file *file, const char *folder, const char *extension);

/* The path of the file that the one at `path` calls `name`; free it. Without sources, as for a
 * single trusted file, it is simply the name taken from that file's folder. */
char *sources_beside(asset_sources *sources, const char *path, const char *name, GError **error);

/* Whether the file at this path, as a source_file gave it, is the mod's. `sources` may be NULL. */
bool sources_in_mod(const asset_sources *sources, const char *path);

/* Counts work, in pixels drawn, against a limit for all the files together, so that a small file
 * cannot ask for hours of it. The error is the cause alone. With no sources there is no limit. */
bool sources_spend(asset_sources *sources, size_t pixels, GError **error);

/* A place to keep what has been made of the file at this path. It starts as NULL.
 * There is no place, which is also NULL, with no sources. */
GBytes **sources_memo(asset_sources *sources, const char *path);

/* A number that changes whenever a file in the folder is saved, added or removed. */
guint sources_fingerprint(const char *folder);

/* A name as names are compared: in lower case, with '_' for a space or a '-'. Free it. */
char *sources_name(const char *name);

#endif
