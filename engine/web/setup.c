/* How the game is to begin, from the same words as a replay's. */
#include "engine/host/machine.h"
#include "engine/web/exports.h"
#include "engine/web/fields.h"
#include "engine/web/page.h"
#include "engine/web/parts.h"

#include <string.h>

static _Alignas(uint32_t) uint8_t setup[SETUP_SIZE_LIMIT];
static uint32_t given;

const void *setup_wanted(void) {
    return setup;
}

void web_begin_setup(uint32_t random) {
    memset(setup, 0, sizeof setup);
    given = 0;
    for (const game_field *member = the_words->setup; member->name; member++) {
        if (member->random) {
            int above_least = (int)(random % (uint32_t)(member->max - member->min + 1));
            field_set(member, setup, member->min + above_least - member->base);
        }
    }
}

bool web_give_setup(const char *name, const char *word) {
    return fields_give(the_words->setup, name, word, setup, &given);
}

bool web_check_setup(void) {
    words_complete_setup(setup, given);
    for (int i = 0; machine_game->highest && the_words->setup[i].name; i++) {
        const game_field *member = &the_words->setup[i];
        int number = field_get(member, setup) + member->base;
        if (given >> i & 1 && !member->choices && number > machine_game->highest(member, setup)) {
            spell(to_page, "there is no %s %d", member->name, number);
            return false;
        }
    }
    return true;
}
