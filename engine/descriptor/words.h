/* A game's words: its name, and how files and command lines spell its buttons, setup and scores.
 * They point at none of the game's code, so a build tool can read a replay without the game. */
#ifndef DESCRIPTOR_WORDS_H
#define DESCRIPTOR_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BUTTON_LIMIT 16 /* the bits of a button_mask */
#define BINDING_SLOTS 3
#define SETUP_SIZE_LIMIT 32
#define SETUP_FIELD_LIMIT 32
#define SCORE_SIZE_LIMIT 16
#define SCORE_COUNT_LIMIT 32

typedef struct {
    const char *name;                      /* in replays and in the settings file */
    const char *label;                     /* in the menu */
    const char *keys[BINDING_SLOTS];       /* the defaults, by SDL's names */
    const char *controller[BINDING_SLOTS]; /* the same for a controller */
} game_button;

/* A member of one or two bytes in one of the game's structs, written as a word or a number. */
typedef struct {
    const char *name;
    size_t offset, size; /* FIELD_IN gives both */
    const char *noun;    /* what a message calls it, if not by its name */

    const char *const *choices; /* a word for each value, then NULL; or NULL for a number */
    int min, max;               /* of a number, as it is written */
    int base;                   /* the number that is stored as 0 */

    bool optional; /* a file may leave it out, for 0; a replay's setup does */

    /* The rest concerns the setup alone. */
    bool random;             /* `play` picks it at random unless it is given */
    bool listed;             /* the menu's list of replays shows it */
    const char *implies;     /* the name of another field: giving this one and not that one... */
    int implied_value;       /* ...stores this in that one */
    const char *help;        /* makes it an option of `play` */
    const char *placeholder; /* for the option's value; with none, the option is a flag for 1 */
} game_field;

#define FIELD_IN(type, member) .offset = offsetof(type, member), .size = sizeof(((type *)0)->member)

/* An entry of the high scores is its score, a byte to a decimal digit and the highest first; then
 * its initials; then its details. A detail that is `optional` may be left out of a line. */
typedef struct {
    int count; /* of entries, in all the tables together; 0 for a game with none */

    /* Optional: there is a table for each choice of this detail, all of one length. */
    const game_field *table;

    size_t entry_size;
    int digits;
    int initials;
    const game_field *details; /* ends with {0} */
    const char *legend;        /* names the columns in the score file */
} score_words;

typedef struct {
    const char *name;  /* of the program, its cartridge and its folder, and its files' first word */
    const char *title; /* as people write it */
    const game_button *buttons; /* by bit of a button_mask; ends with {0} */

    /* The setup is the struct that decides how a game begins. All zeros is a plain power-on. */
    size_t setup_size;
    const game_field *setup; /* ends with {0} */

    const char *const *stages; /* a word for each stage that a run can reach, then NULL; or NULL */
    score_words scores;
} game_words;

/* Those of the game that this process is about. machine_insert sets it, or a tool with no machine.
 */
extern const game_words *the_words;

int words_button_count(void);

/* A member's value as it is stored, in the struct at `holder`. */
int field_get(const game_field *member, const void *holder);
void field_set(const game_field *member, void *holder, int value);

/* Applies the `implies` of the setup's fields. Bit n of `given` is set if field n was given. */
void words_complete_setup(void *setup, uint32_t given);

/* Of all the tables together, in bytes. */
size_t words_score_table_size(void);

/* The entries in one table, and the table that an entry belongs in, from 0. */
int words_score_places(void);
int words_table_of(const void *score_entry);

uint32_t words_points_of(const void *score_entry);

#endif
