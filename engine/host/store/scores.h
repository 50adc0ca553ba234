/* The player's high scores, and the text that holds them. store.h loads and saves them. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "engine/descriptor/words.h"
#include "engine/text/file.h"

#define SCORES_SIZE_LIMIT (64 * KIBIBYTE)
#define RUN_NAME_SIZE 48

typedef struct {
    uint8_t entry[SCORE_SIZE_LIMIT]; /* the game's own struct, and then zeros */
    char run_name[RUN_NAME_SIZE];    /* may be empty */
} stored_score;

/* The scores of all the tables together: best first, and of equal scores the earlier. It starts as
 * zeros. */
typedef struct {
    stored_score scores[SCORE_COUNT_LIMIT + 1]; /* the last is room for an insertion */
    int count;
} score_list;

/* Does nothing if the score is there already, or too low for its table. */
void scores_insert(score_list *list, const stored_score *added);

/* Copies each score to its place in the game's tables. */
void scores_fill_tables(const score_list *list, void *tables);

/* Inserts the score of every line that is right, and reports the first that is wrong. */
bool scores_parse(const char *name, GBytes *file, score_list *list, GError **error);

GString *scores_format(const score_list *list);

/* The best place that a run holds in a table, from 1; or 0. */
int scores_place_of_run(const score_list *list, const char *run_name);

#endif
