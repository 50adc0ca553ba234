#include "engine/text/file.h"

#include "engine/text/progress.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/stat.h>

#define READ_CHUNK (64 * KIBIBYTE)
#define READ_BETWEEN_REPORTS (8 * MEBIBYTE)

static GHashTable *files_read; /* a set of identities */
G_LOCK_DEFINE_STATIC(files_read);

bool file_fail(const char *path, GError **error) {
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), "%s: %s", path,
                g_strerror(cause));
    return false;
}

void file_set_error(GError **error, const char *path, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    GError *cause = g_error_new_valist(G_FILE_ERROR, G_FILE_ERROR_FAILED, format, arguments);
    va_end(arguments);
    g_propagate_prefixed_error(error, cause, "%s: ", path);
}

static GBytes *refuse_size(const char *path, size_t size_limit, GError **error) {
    file_set_error(error, path, "larger than the limit of %zu bytes for this kind of file",
                   size_limit);
    return NULL;
}

/* The same by whatever path or link the file is reached. */
static char *identity_of(const struct stat *status) {
    return g_strdup_printf("%ju %ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

static void note_read(const struct stat *status) {
    G_LOCK(files_read);
    if (!files_read) {
        files_read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    g_hash_table_add(files_read, identity_of(status));
    G_UNLOCK(files_read);
}

static GBytes *read_stream(FILE *stream, const char *path, size_t size_limit, GError **error) {
    struct stat status;
    size_t size = 0; /* a pipe's is not known */
    if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode)) {
        size = (size_t)status.st_size;
        note_read(&status);
    }
    if (size > size_limit) {
        return refuse_size(path, size_limit, error);
    }
    g_auto(progress) work = {"Reading the file", size};
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new((guint)size);
    guint8 chunk[READ_CHUNK];
    while (!feof(stream)) {
        size_t count = fread(chunk, 1, sizeof chunk, stream);
        if (ferror(stream)) {
            file_fail(path, error);
            return NULL;
        }
        if (bytes->len + count > size_limit) {
            return refuse_size(path, size_limit, error);
        }
        g_byte_array_append(bytes, chunk, (guint)count);
        if (count && bytes->len % READ_BETWEEN_REPORTS == 0 &&
            !progress_at(&work, bytes->len, error)) {
            return NULL;
        }
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

GBytes *file_read(const char *path, size_t size_limit, GError **error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        file_fail(path, error);
        return NULL;
    }
    GBytes *bytes = read_stream(stream, path, size_limit, error);
    fclose(stream);
    return bytes;
}

bool file_was_read(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    g_autofree char *identity = identity_of(&status);
    G_LOCK(files_read);
    bool found = files_read && g_hash_table_contains(files_read, identity);
    G_UNLOCK(files_read);
    return found;
}

bool file_remove_tree(const char *root) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(root));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GDir) folder =
            g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));) {
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        }
    }
    bool removed = true;
    for (guint i = paths->len; i-- > 0;) {
        removed = g_remove(paths->pdata[i]) == 0 && removed;
    }
    return removed;
}
