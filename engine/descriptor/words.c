#include "engine/descriptor/words.h"

#include <string.h>

const game_words *the_words;

int words_button_count(void) {
    int count = 0;
    while (the_words->buttons[count].name) {
        count++;
    }
    return count;
}

int field_get(const game_field *member, const void *holder) {
    const uint8_t *bytes = (const uint8_t *)holder + member->offset;
    return member->size == 1 ? bytes[0] : bytes[0] | bytes[1] << 8;
}

void field_set(const game_field *member, void *holder, int value) {
    uint8_t *bytes = (uint8_t *)holder + member->offset;
    for (size_t i = 0; i < member->size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

static void imply(const game_field *cause, void *setup, uint32_t given) {
    for (int i = 0; the_words->setup[i].name; i++) {
        if (!(given >> i & 1) && strcmp(the_words->setup[i].name, cause->implies) == 0) {
            field_set(&the_words->setup[i], setup, cause->implied_value);
        }
    }
}

void words_complete_setup(void *setup, uint32_t given) {
    for (int i = 0; the_words->setup[i].name; i++) {
        if (given >> i & 1 && the_words->setup[i].implies) {
            imply(&the_words->setup[i], setup, given);
        }
    }
}

size_t words_score_table_size(void) {
    return (size_t)the_words->scores.count * the_words->scores.entry_size;
}

int words_score_places(void) {
    const game_field *table = the_words->scores.table;
    int tables = 1;
    while (table && table->choices[tables]) {
        tables++;
    }
    return the_words->scores.count / tables;
}

int words_table_of(const void *score_entry) {
    return the_words->scores.table ? field_get(the_words->scores.table, score_entry) : 0;
}

uint32_t words_points_of(const void *score_entry) {
    uint32_t points = 0;
    for (int i = 0; i < the_words->scores.digits; i++) {
        points = points * 10 + ((const uint8_t *)score_entry)[i];
    }
    return points;
}
