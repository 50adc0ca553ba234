#include "game/tools/waves/scope.h"

const char *scope_argument(const scope **where, const char *word) {
    for (const scope *one = *where; one; one = one->is_loop ? one->caller : NULL) {
        for (int i = 0; one->parameters[i]; i++) {
            if (g_ascii_strcasecmp(word, one->parameters[i]) == 0) {
                *where = one->caller;
                return one->arguments[i];
            }
        }
    }
    return NULL;
}

const char *scope_resolve(const scope **where, const char *word) {
    for (const char *argument; word && (argument = scope_argument(where, word));) {
        word = argument;
    }
    return word;
}

const scope *scope_first_call(const scope *where) {
    const scope *first = NULL;
    for (; where && where->parameters[0]; where = where->caller) {
        first = where->is_loop ? first : where;
    }
    return first;
}
