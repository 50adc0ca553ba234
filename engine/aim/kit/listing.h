/* A listing: Z80 assembly as plain lines, with every macro expanded and every constant worked out.
 *
 * The assembly twins are written once, for sdasz80. From a listing they can be printed for other
 * assemblers (print.h), or assembled in memory and timed (meter.h), on a computer that has no
 * assembler. Only the library's own files are ever read, so a mistake in one ends the program. */
#ifndef AIM_KIT_LISTING_H
#define AIM_KIT_LISTING_H

#include <glib.h>
#include <stdbool.h>

/* symbol / divisor + offset. With no symbol, it is the offset alone. */
typedef struct {
    const char *symbol;
    int divisor;
    int offset;
} listing_value;

typedef enum {
    OPERAND_WORD,      /* a register or a condition, such as "hl", "(hl)" or "nz" */
    OPERAND_IMMEDIATE, /* sdasz80's #value */
    OPERAND_PLAIN,     /* a jump's target, a bit's number, or data */
    OPERAND_INDIRECT   /* (value) */
} operand_kind;

typedef struct {
    operand_kind kind;
    const char *word;
    listing_value value;
} listing_operand;

typedef enum {
    LINE_NOTE,    /* only a comment */
    LINE_SETTING, /* a named number that the reader may edit */
    LINE_LABEL,
    LINE_INSTRUCTION,
    LINE_BYTES,
    LINE_WORDS,
    LINE_SPACE
} line_kind;

#define LINE_MOST_OPERANDS 16

typedef struct {
    line_kind kind;
    const char *name; /* of the label, the setting or the instruction */
    const char *comment;
    bool exported;
    bool paged; /* among the tables that begin on a 256-byte page, which follow all else */
    int operand_count;
    listing_operand operands[LINE_MOST_OPERANDS];
} listing_line;

/* Strings are interned, so they compare by address and are never freed. */
typedef struct {
    GArray *lines;
    GHashTable *overrides;
    int banked_bytes; /* at the end of the tables, where they must begin an 8 KB bank */
} listing;

listing *listing_new(void);
void listing_free(listing *code);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(listing, listing_free)

#define listing_line_at(code, index) (&g_array_index((code)->lines, listing_line, index))

/* Gives a constant this value, whatever the files that are added later say. */
void listing_set(listing *code, const char *name, int value);

/* Appends a file of engine/aim/z80 or engine/aim/kit, such as "radar.s". Labels that it does not
 * export get its module's name in front, so that they stay clear of the reader's own. */
void listing_add_file(listing *code, const char *name);

/* Appends a label, and `count` numbers as LINE_BYTES or LINE_WORDS. */
void listing_add_table(listing *code, listing_line label, line_kind kind, const int *numbers,
                       int count);

/* The bytes that a line of data takes; 0 for any other line. */
int listing_data_size(const listing_line *line);

/* The paged tables begin at an address that, with `lead` added, is a multiple of `step`.
 * With no such tables, the step is 1. */
typedef struct {
    int step;
    int lead;
} table_alignment;

table_alignment listing_alignment(const listing *code);

#endif
