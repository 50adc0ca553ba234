/* Scripts and enemies are kept as text, and compiled where they are used. So they can take
 * arguments, and one that a stage never uses takes none of its room. */
#ifndef WAVES_DEFINITION_H
#define WAVES_DEFINITION_H

#include "game/tools/waves/builder.h"

/* Words to be read later, on the lines that they had. */
typedef struct {
    const char *file;
    int line;
    GString *words;
} excerpt;

typedef struct {
    char *name;
    char **parameters;
    excerpt body;
    guint index;   /* among the stage's definitions */
    void *earlier; /* the definition of a shared file that this one hides, or NULL */

    /* What has been made of it, which holds for one set of sprite sheets. One with parameters is
     * compiled for each call. */
    stage_place sheets;
    asset_handle enemy_script;
    asset_handle volley_script;
    bool has_type;
    enemy_type type;
    uint8_t kind; /* an enemy's number, or 0 until it needs one */
} definition;

typedef struct {
    definition *callee;
    char **arguments;
    const scope *caller; /* in which they were written */
} definition_call;

void definition_free(void *one);
void definition_call_clear(definition_call *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(definition_call, definition_call_clear)

/* An excerpt that starts on the current line, with no words yet. */
excerpt excerpt_begin(stage_builder *builder);
void excerpt_clear(excerpt *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(excerpt, excerpt_clear)

/* Whether a word can be a parameter's name, and if not, a mistake that says why. */
bool definition_check_parameter(stage_builder *builder, const char *name);

/* Takes "NAME" or "NAME(A, B)" and enters it in the table, with an empty body. NULL on a mistake.
 * `noun` is "script" or "enemy". */
definition *definition_add(stage_builder *builder, const char *noun, GHashTable *table);

/* Whether a phrase is the name of one in the table, with or without arguments. */
bool definition_exists(stage_builder *builder, GHashTable *table, const char *phrase);

/* The definition that a phrase names, whatever arguments it has. NULL on a mistake. */
definition *definition_find(stage_builder *builder, const char *noun, GHashTable *table,
                            const char *phrase);

/* The same, with as many arguments as it has parameters. */
bool definition_read_call(stage_builder *builder, const char *noun, GHashTable *table,
                          const char *phrase, definition_call *call);

typedef void excerpt_reader(stage_builder *builder, void *context);

/* Calls `read` with builder->text before the excerpt's first line, in a scope whose caller,
 * parameters and arguments are set. Mistakes in it are noted. False if the builder gave up. */
bool excerpt_expand(stage_builder *builder, const excerpt *text, scope inner, excerpt_reader *read,
                    void *context);

/* The same for a definition's body. */
bool definition_expand(stage_builder *builder, const definition_call *call, excerpt_reader *read,
                       void *context);

/* Reads one that has no parameters for its mistakes alone. */
void definition_check(stage_builder *builder, definition *one, excerpt_reader *read, void *context);

#endif
