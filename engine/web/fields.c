#include "engine/web/fields.h"

#include "engine/web/page.h"

#include <stdlib.h>
#include <strings.h>

/* Users' words are cut short in a message. */
#define QUOTED "'%.40s'"

static bool read_choice(const game_field *member, const char *word, void *holder) {
    for (int value = 0; member->choices[value]; value++) {
        if (strcasecmp(word, member->choices[value]) == 0) {
            field_set(member, holder, value);
            return true;
        }
    }
    spell(to_page, "%s cannot be " QUOTED "; it takes", member->name, word);
    for (int value = 0; member->choices[value]; value++) {
        spell(to_page, "%s %s", value ? "," : "", member->choices[value]);
    }
    return false;
}

bool fields_read(const game_field *member, const char *word, void *holder) {
    if (member->choices) {
        return read_choice(member, word, holder);
    }
    char *end = NULL;
    long number = strtol(word, &end, 10);
    if (end == word || *end || number < member->min || number > member->max) {
        spell(to_page, "%s cannot be " QUOTED "; it takes a number from %d to %d", member->name,
              word, member->min, member->max);
        return false;
    }
    field_set(member, holder, (int)number - member->base);
    return true;
}

bool fields_give(const game_field *list, const char *name, const char *word, void *holder,
                 uint32_t *given) {
    for (int i = 0; list[i].name; i++) {
        if (strcasecmp(name, list[i].name) != 0) {
            continue;
        }
        if (*given >> i & 1) {
            spell(to_page, "%s is given twice", list[i].name);
            return false;
        }
        *given |= 1U << i;
        return fields_read(&list[i], word, holder);
    }
    spell(to_page, "there is no setting called " QUOTED, name);
    return false;
}
