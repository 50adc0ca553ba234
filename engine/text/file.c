#include "engine/text/file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define READ_CHUNK (64 * KIBIBYTE)
#define NEW_FILE_MODE 0666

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

static GBytes *read_stream(FILE *stream, const char *path, size_t size_limit, GError **error) {
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode) &&
        (size_t)status.st_size > size_limit) {
        return refuse_size(path, size_limit, error);
    }
    g_autoptr(GByteArray) bytes = g_byte_array_new();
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

bool file_can_write(const char *path, GError **error) {
    /* The new file is renamed into place, which would replace a device itself. */
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return file_refuse(error, path, "not a regular file");
    }
    g_autofree char *folder = g_path_get_dirname(path);
    return access(*path ? folder : path, W_OK | X_OK) == 0 || file_fail(path, error);
}

bool file_write(const char *path, const void *bytes, size_t size, GError **error) {
    if (!file_can_write(path, error)) {
        return false;
    }
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(target ? target : path, bytes, (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  NEW_FILE_MODE, &failure)) {
        /* GLib's message names the temporary file, and ends with the cause. */
        const char *cause = g_strrstr(failure->message, ": ");
        g_set_error(error, failure->domain, failure->code, "%s: cannot be written%s", path,
                    cause ? cause : "");
        return false;
    }
    return true;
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
