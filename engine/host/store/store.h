/* The player's folder: settings, high scores, practice records and runs. See docs/files.md.
 *
 * Nothing here stops the game. Writes happen in order on a thread of the store's own, and whatever
 * goes wrong becomes a notice for the player. Call these functions from one thread. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "engine/host/store/practice.h"
#include "engine/host/store/settings.h"
#include "engine/replay/replay.h"

typedef struct store_state store_state;

/* With NULL, the platform's usual folder: the game's name in $XDG_DATA_HOME. It is made on first
 * write. */
store_state *store_open(const char *folder);

/* Finishes the writes that are waiting, and prints the notices that nobody took to stderr. */
void store_close(store_state *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(store_state, store_close)

const char *store_folder(const store_state *store);

/* From now on scores and runs are those of the mod with this name, or with NULL the game's own. */
void store_select_mod(store_state *store, const char *name);

/* Returns when every write asked for so far has ended. */
void store_wait(store_state *store);

/* The oldest notice not yet taken, as one line to be freed; NULL if there is none. */
char *store_take_notice(store_state *store);

/* Always fills `options`: with the defaults where the file has nothing usable. */
void store_load_settings(store_state *store, settings *options);

/* Stores what changed since the last load or save, so that the player's own edits and another
 * running copy's changes stay. */
void store_save_settings(store_state *store, const settings *options);

/* Inserts the stored scores into a table that holds the game's defaults. */
void store_load_scores(store_state *store, void *table);

/* Merges one score into the stored ones. `run_name` is the run that made it. */
void store_add_score(store_state *store, const void *entry, const char *run_name);

/* Every practice record, as practice.h holds them. Free it with g_tree_unref. */
GTree *store_load_practice(store_state *store);

void store_add_practice(store_state *store, const trial_record *gain);

/* A name that no other run has, from any running copy, and that sorts after those of the runs
 * before it. Free it. */
char *store_new_run_name(store_state *store);

/* Stores a run, or a longer version of it, and frees it. Then runs that need not be kept go. */
void store_add_run(store_state *store, const char *name, replay *recording);

typedef struct {
    char *path;   /* for playback_open */
    replay *head; /* setup, recorded and result, without ticks */
    bool saved;   /* by the player: kept for ever */
    int place;    /* among the stored high scores, from 1; or 0 */
    gint64 order; /* higher for a run that was played later */
} stored_run;

/* Every kept run, as stored_run pointers, last played first. Free it with g_ptr_array_unref. */
GPtrArray *store_list_runs(store_state *store);

/* Keeps a run for ever, and updates its path. On failure there is a notice. */
bool store_save_run(store_state *store, stored_run *entry);

#endif
