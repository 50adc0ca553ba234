/* Temporary folders, other programs, and the forms in which editors save a text. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "engine/text/file.h"
#include "tests/unit.h"

/* A test that has an empty folder of its own. */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_begin, scratch_end)
int scratch_begin(void **state);
int scratch_end(void **state);

/* scratch_begin, which also makes the folder the current one. */
int scratch_enter(void **state);

/* These strings last until the program ends. Names are within the test's folder. */
const char *scratch_path(const char *name);
const char *scratch_read(const char *name);
const char *read_whole(const char *path);

void scratch_write(const char *name, const char *text);
bool scratch_has(const char *name);

/* The text with CRLF, CR, a BOM, tabs, blank lines, indents, no final newline, and in capitals. */
GStrv variations_of(const char *text);

char *replace_all(const char *text, const char *old, const char *replacement);
GBytes *bytes_of(const char *text);
void assert_contains(const char *text, const char *part);

/* Permissions do not bind root, so root is another user while this is on. */
void obey_permissions(bool on);

/* Returns the exit status. Free the two outputs; one that is NULL goes to the test's own. */
int run_command(const char *line, char **output, char **errors);

#endif
