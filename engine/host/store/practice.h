/* The player's records of trials, and the text that holds them. store.h loads and saves them. */
#ifndef STORE_PRACTICE_H
#define STORE_PRACTICE_H

#include "engine/host/trials.h"
#include "engine/text/file.h"

#define PRACTICE_SIZE_LIMIT MEBIBYTE

/* From a key to its trial_record, in the order of the keys. Free it with g_tree_unref. */
GTree *practice_new(void);

void practice_add(GTree *records, const trial_record *gain);
void practice_add_all(GTree *records, GTree *gains);

/* All zeros for a trial that was never tried. */
trial_record practice_find(GTree *records, const char *key);

/* Adds every line that is right, and reports the first that is wrong. */
bool practice_parse(const char *name, GBytes *file, GTree *records, GError **error);

GString *practice_format(GTree *records);

#endif
