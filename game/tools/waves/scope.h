/* What names mean inside a definition while one call of it is expanded.
 *
 * An argument is kept as it was written, and is read in its caller's scope wherever the parameter
 * stands. So one mechanism passes numbers, methods, enemies and scripts. NULL is a file's scope. */
#ifndef WAVES_SCOPE_H
#define WAVES_SCOPE_H

#include <glib.h>
#include <stdbool.h>

typedef struct scope scope;
struct scope {
    const scope *caller;
    char **parameters; /* both end with NULL */
    char **arguments;
    bool is_loop;  /* the body of a `for`, which also sees its caller's parameters */
    guint visible; /* how many of the stage's definitions stand above this one */
    int depth;
    const char *call_file;
    int call_line;
};

/* The argument that a word stands for, or else NULL. Moves *where to the scope that wrote it. */
const char *scope_argument(const scope **where, const char *word);

/* The same again and again, until the word is no parameter. NULL stays NULL. */
const char *scope_resolve(const scope **where, const char *word);

/* The first of the calls with arguments that led here, or NULL. */
const scope *scope_first_call(const scope *where);

#endif
