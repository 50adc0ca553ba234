/* The player's high scores, and the text that holds them. store.h loads and saves them. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "engine/host/score_list.h"
#include "engine/text/file.h"

#define SCORES_SIZE_LIMIT (64 * KIBIBYTE)

/* Inserts the score of every line that is right, and reports the first that is wrong. */
bool scores_parse(const char *name, GBytes *file, score_list *list, GError **error);

GString *scores_format(const score_list *list);

/* The best place that a run holds in a table, from 1; or 0. */
int scores_place_of_run(const score_list *list, const char *run_name);

#endif
