/* The high scores, to and from the lines that the page stores. */
#include "engine/host/machine.h"
#include "engine/web/exports.h"
#include "engine/web/fields.h"
#include "engine/web/page.h"
#include "engine/web/parts.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_LINE 128

static score_list known;

const score_list *scores_known(void) {
    return &known;
}

void scores_add_entry(const void *entry) {
    stored_score added = {0};
    memcpy(added.entry, entry, the_words->scores.entry_size);
    scores_insert(&known, &added);
}

static bool is_made_of(const char *word, const char *letters) {
    return word && word[strspn(word, letters)] == '\0';
}

static bool read_entry(char *line, uint8_t *entry) {
    size_t digits = (size_t)the_words->scores.digits;
    size_t initials = (size_t)the_words->scores.initials;
    const char *points = strtok(line, " ");
    const char *name = strtok(NULL, " ");
    if (!is_made_of(points, "0123456789") || strlen(points) > digits ||
        !is_made_of(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-") || strlen(name) != initials) {
        return false;
    }
    for (uint8_t *digit = entry + digits - strlen(points); *points; digit++, points++) {
        *digit = (uint8_t)(*points - '0');
    }
    memcpy(entry + digits, name, initials);
    for (const game_field *detail = the_words->scores.details; detail->name; detail++) {
        const char *word = strtok(NULL, " ");
        if (word ? !fields_read(detail, word, entry) : !detail->optional) {
            return false;
        }
    }
    return strtok(NULL, " ") == NULL;
}

bool web_add_score(const char *line) {
    char words[LONGEST_LINE];
    uint8_t entry[SCORE_SIZE_LIMIT] = {0};
    if (snprintf(words, sizeof words, "%s", line) >= LONGEST_LINE || !read_entry(words, entry)) {
        return false;
    }
    scores_add_entry(entry);
    return true;
}

void web_spell_scores(void) {
    for (int i = 0; i < known.count; i++) {
        spell_score(to_page, known.scores[i].entry);
        page_put("\n");
    }
}

void web_spell_unentered_score(void) {
    const void *entry = machine_game->scores.unentered ? machine_game->scores.unentered() : NULL;
    if (entry) {
        spell_score(to_page, entry);
    }
}
