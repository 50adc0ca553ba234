/* Whole files in and out: read under a size limit, written all or not at all. */
#ifndef TEXT_FILE_H
#define TEXT_FILE_H

#include <glib.h>
#include <stdbool.h>

#define KIBIBYTE ((size_t)1024)
#define MEBIBYTE (KIBIBYTE * KIBIBYTE)

/* Errors are in G_FILE_ERROR and read "path: cause". A regular file over the limit is refused
 * unread; a pipe is read no further than the limit. */
GBytes *file_read(const char *path, size_t size_limit, GError **error);

/* True if file_read has read this file, by any of its names. */
bool file_was_read(const char *path);

/* Replaces the file, or the one that it links to, atomically and durably, and keeps its
 * permissions. After a failure or a kill it is as it was. "-" is standard output. A path that the
 * user gave goes through output.h first. */
bool file_write(const char *path, const void *bytes, size_t size, GError **error);

/* The absolute path, with no links, of the file that file_write would replace or make. Free it. */
char *file_target(const char *path);

bool file_is_standard_output(const char *path);

/* Keeps standard output for file_write alone, by sending what is printed to standard error. */
bool file_reserve_standard_output(GError **error);

/* Refuses, before long work and without touching the file, a path that file_write would refuse. */
bool file_can_write(const char *path, GError **error);

/* Removes a temporary folder and all that is in it, but not what a link in it leads to. */
bool file_remove_tree(const char *root);

/* Sets "path: cause" from errno, and returns false. */
bool file_fail(const char *path, GError **error);

/* The same for any other cause. A macro, so that a static analyser sees the false. */
#define file_refuse(error, path, ...) (file_set_error(error, path, __VA_ARGS__), false)
void file_set_error(GError **error, const char *path, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
