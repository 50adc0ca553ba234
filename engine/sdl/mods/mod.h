/* The mod that is being played: a folder of data files, compiled over the game's own when it is
 * loaded. Like the machine that plays it, there is one in a process. */
#ifndef MODS_MOD_H
#define MODS_MOD_H

#include "engine/replay/replay.h"

/* What a game that takes mods gives the engine. */
typedef struct mod_support {
    /* The asset image; or NULL, with a line in the error for each mistake. Adds whole lines to
     * `warnings`. It may be called from any thread, so it must leave the machine alone. */
    GBytes *(*compile)(const char *folder, GString *warnings, GError **error);

    /* Changes whenever a file in the folder is saved. Also for any thread. */
    guint (*fingerprint)(const char *folder);

    /* Changes `setup`, with which the program was started, to start where the maker now wants to
     * look. The machine still holds the game that is being left. */
    void (*resume)(void *setup);
} mod_support;

/* For program_main. `support` is NULL for a game that takes no mods. */
void mod_set_up(const mod_support *support, const uint8_t *own_assets, size_t size);
const mod_support *mod_supported(void);

/* A line for a command's list of cli_option. It must be the last, as it ends the list of a game
 * that takes no mods. */
#define MOD_OPTION(value)                                                                          \
    {mod_supported() ? "mod" : NULL, "DIR", "with this mod: a folder, or an installed one's name", \
     (value)}

/* The folder that a user's word means: itself, or else the installed mod of that name. Free it. */
char *mod_find(const char *word);

/* The folder in which the player installs mods, and the folders in it by name. Free both. */
char *mod_home(void);
GPtrArray *mod_list_installed(void);

/* What scores and recordings call the mod in this folder. Free it. */
char *mod_name_of(const char *folder);

/* Compiles a mod, printing its warnings. With NULL, gives the game's own assets. */
GBytes *mod_compile(const char *folder, GError **error);

/* Of the folder that was compiled last, from just before: a save during the work still counts. */
guint mod_compiled_fingerprint(void);

/* Gives the machine these assets, which came from this folder or from none. Power it on after. */
void mod_insert(const char *folder, GBytes *assets);

/* For a --mod option, which may be NULL: finds, compiles and inserts. */
bool mod_use(const char *word, GError **error);

/* Of what is inserted. The folder is NULL if it is no mod. */
const char *mod_folder(void);
GBytes *mod_assets(void);

/* Loads a replay and inserts its mod: that of the --mod option, or else the installed one that it
 * names. A recording whose mod is missing is refused only if it `needs_rules`. `until` is as
 * for replay_load_until. */
replay *mod_load_replay(const char *path, uint32_t until, const char *option, bool needs_rules,
                        GError **error);

#endif
