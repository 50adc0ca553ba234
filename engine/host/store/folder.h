/* What the parts of the store share. Private to this folder. */
#ifndef STORE_FOLDER_H
#define STORE_FOLDER_H

#include "engine/host/store/scores.h"
#include "engine/host/store/store.h"

/* A file that cannot be understood is never written. A stand-in takes the new data: scores-2.txt
 * for scores.txt, and so on up to this number. */
#define STAND_IN_LIMIT 9

struct store_state {
    char *folder;
    char *records;         /* where scores and runs go: the folder, or a mod's own within it */
    gint64 last_run_named; /* the time in that name, in microseconds */
    GThreadPool *writer;
    GAsyncQueue *finished; /* an item for each write that has ended */
    unsigned unfinished;
    GAsyncQueue *notices;
    GHashTable *noticed; /* so that each is given once; under the lock of `notices` */

    /* With these, a write that failed is made good by the next. */
    settings stored_options; /* the writer's while any write is unfinished */
    score_list new_scores;
    GTree *unwritten_practice; /* under practice_lock */
    GMutex practice_lock;
};

/* Runs on the store's thread, with the folder made and locked against other running copies. */
typedef bool store_write(store_state *store, void *data, GError **error);

/* Frees `data` with `release`, if there is one. A failure becomes a notice that `what` was not
 * stored. */
void store_queue(store_state *store, const char *what, store_write *write, void *data,
                 GDestroyNotify release);

/* From either thread. */
void store_notice(store_state *store, const char *format, ...) G_GNUC_PRINTF(2, 3);
void store_notice_kept(store_state *store, const char *damage);

bool store_make_folder(const char *path, GError **error);

/* Number 1 is the file itself. */
char *store_stand_in_path(const char *folder, const char *stem, const char *suffix, int number);

/* Sets the error for a file whose every stand-in is damaged too, and returns false. */
bool store_fail_stand_ins(const store_state *store, GError **error);

/* Merges every score file into `list`. False if any of them is damaged. Unless it is NULL,
 * `writable` gets the path to write scores to, or NULL if there is none. */
bool store_read_scores(store_state *store, score_list *list, char **writable);

#endif
