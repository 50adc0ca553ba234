/* The one reader for line-based text: replays, scores, waves, music.
 *
 * It takes files as editors save them: a UTF-8 byte order mark, LF, CRLF or CR, tabs, no-break
 * spaces, blank lines, no final newline. Errors read "file:line: cause".
 *
 *     g_autoptr(text_reader) text = text_open(path, MEBIBYTE, TEXT_HASH_COMMENTS, error);
 *     while (text_next_line(text)) {
 *         if (!text_integer(text, "row", 0, 255, &row, error) ||
 *             !text_keyword(text, "enemy", enemy_names, &enemy, error) ||
 *             !text_end_of_line(text, error)) { ... }
 *     }
 *
 * Strings that it returns last as long as the reader. Every function that takes a GError returns
 * false or NULL when it sets it. `what` is the noun that a message calls the value by. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "engine/text/file.h"

#define TEXT_ERROR (text_error_quark())
GQuark text_error_quark(void);

enum {
    TEXT_ERROR_INVALID,
    TEXT_ERROR_NEWER /* a format version from a later release */
};

typedef enum {
    TEXT_NO_COMMENTS,
    TEXT_HASH_COMMENTS,     /* from # to the end of the line */
    TEXT_SEMICOLON_COMMENTS /* from ; for formats in which # means something */
} text_comments;

typedef struct text_reader text_reader;

text_reader *text_open(const char *path, size_t size_limit, text_comments comments, GError **error);

/* Copies the bytes. `name` stands for the file in messages. */
text_reader *text_from_memory(const char *name, const void *bytes, size_t size,
                              text_comments comments, GError **error);

/* Reads words that were copied from a file earlier, and counts their lines from first_line. */
text_reader *text_from_excerpt(const char *name, int first_line, const char *words);

void text_free(text_reader *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(text_reader, text_free)

/* Moves to the next line that has a word on it; false at the end of the file. */
bool text_next_line(text_reader *text);

const char *text_name(const text_reader *text);
int text_line_number(const text_reader *text);

/* In bytes: the whole text, and the lines that have been reached. */
size_t text_size(const text_reader *text);
size_t text_size_read(const text_reader *text);

/* The line's next word, taken or only looked at; NULL at the end of the line. */
const char *text_word(text_reader *text);
const char *text_peek(text_reader *text);

/* Takes all that is left of the line, without the blanks at its ends; "" if nothing is. */
const char *text_rest(text_reader *text);

/* Takes the next word if it is `keyword` in any letter case. */
bool text_accept(text_reader *text, const char *keyword);

/* Takes one of `words`, a list that ends with NULL, in any letter case. The error lists them. */
bool text_keyword(text_reader *text, const char *what, const char *const *words, int *index,
                  GError **error);

/* Takes a decimal whole number from min to max. */
bool text_integer(text_reader *text, const char *what, int min, int max, int *value,
                  GError **error);

/* Fails if a word is left on the line. */
bool text_end_of_line(text_reader *text, GError **error);

/* Reads the first line of a stored file, "PROGRAM KIND VERSION", and refuses any other kind and
 * any version past `newest`. Messages call the program by its title. */
bool text_format_line(text_reader *text, const char *program, const char *title, const char *kind,
                      int newest, GError **error);

/* Set "file:line: cause" for the current line or an earlier one, and return false. */
bool text_fail(const text_reader *text, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
bool text_fail_at(const text_reader *text, int line, GError **error, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The same checks for a word that came from elsewhere, such as an INI value or an option. Their
 * messages are the cause alone. `word` may be NULL, which is reported as missing. */
bool text_parse_keyword(const char *word, const char *what, const char *const *words, int *index,
                        GError **error);
bool text_parse_integer(const char *word, const char *what, int min, int max, int *value,
                        GError **error);

/* A user's word made fit for a message: quoted, cut short, control bytes escaped. Free it. */
char *text_quote(const char *word);

#endif
