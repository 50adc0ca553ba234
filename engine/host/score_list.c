#include "engine/host/score_list.h"

#include <string.h>

int scores_place(const score_list *list, int index) {
    int table = words_table_of(list->scores[index].entry);
    int place = 1;
    for (int i = 0; i < index; i++) {
        place += words_table_of(list->scores[i].entry) == table;
    }
    return place;
}

void scores_insert(score_list *list, const stored_score *added) {
    uint32_t points = words_points_of(added->entry);
    int index = 0;
    for (; index < list->count && points <= words_points_of(list->scores[index].entry); index++) {
        const stored_score *held = &list->scores[index];
        if (memcmp(held->entry, added->entry, sizeof held->entry) == 0 &&
            strcmp(held->run_name, added->run_name) == 0) {
            return;
        }
    }
    memmove(&list->scores[index + 1], &list->scores[index],
            (size_t)(list->count++ - index) * sizeof *added);
    list->scores[index] = *added;
    for (; index < list->count; index++) {
        if (scores_place(list, index) > words_score_places()) {
            memmove(&list->scores[index], &list->scores[index + 1],
                    (size_t)(--list->count - index) * sizeof *added);
            list->scores[list->count] = (stored_score){0};
        }
    }
}

static void fill_tables(const score_list *list, void *tables) {
    size_t size = the_words->scores.entry_size;
    for (int i = 0; i < list->count; i++) {
        const uint8_t *entry = list->scores[i].entry;
        int index = words_table_of(entry) * words_score_places() + scores_place(list, i) - 1;
        memcpy((uint8_t *)tables + (size_t)index * size, entry, size);
    }
}

void scores_merge_into_tables(const score_list *stored, void *tables) {
    const uint8_t *entries = tables;
    size_t size = the_words->scores.entry_size;
    score_list merged = {0};
    for (int i = 0; i < the_words->scores.count; i++) {
        stored_score built_in = {0};
        memcpy(built_in.entry, entries + (size_t)i * size, size);
        scores_insert(&merged, &built_in);
    }
    for (int i = 0; i < stored->count; i++) {
        scores_insert(&merged, &stored->scores[i]);
    }
    fill_tables(&merged, tables);
}
