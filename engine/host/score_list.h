/* High scores in order. It needs the C library alone: each front end stores them in its own way. */
#ifndef HOST_SCORE_LIST_H
#define HOST_SCORE_LIST_H

#include "engine/descriptor/words.h"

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

/* From 1, within its table. */
int scores_place(const score_list *list, int index);

/* Ranks the stored scores among those that the game's tables hold. */
void scores_merge_into_tables(const score_list *stored, void *tables);

#endif
