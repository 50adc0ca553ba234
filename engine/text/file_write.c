/* The writing half of file.h. */
#include "engine/text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define NEW_FILE_MODE 0666
#define LINK_LIMIT 40
#define DRAFT_STEM_LIMIT 200 /* bytes of the file's name that its draft's name begins with */

static int standard_output = STDOUT_FILENO;

bool file_is_standard_output(const char *path) {
    return g_str_equal(path, "-");
}

bool file_reserve_standard_output(GError **error) {
    fflush(stdout);
    standard_output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return (standard_output >= 0 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0) ||
           file_fail("standard output", error);
}

/* realpath alone fails on a file that is yet to be made. */
char *file_target(const char *path) {
    char *target = g_strdup(path);
    for (int links = 0; links < LINK_LIMIT; links++) {
        g_autofree char *folder = g_path_get_dirname(target);
        g_autofree char *real_folder = realpath(folder, NULL);
        if (!real_folder) {
            break;
        }
        g_autofree char *link = g_file_read_link(target, NULL);
        g_autofree char *name = g_path_get_basename(target);
        g_free(target);
        target = link && g_path_is_absolute(link)
                     ? g_strdup(link)
                     : g_build_filename(real_folder, link ? link : name, NULL);
        if (!link) {
            break;
        }
    }
    return target;
}

static bool may(const char *path, int uses) {
    return faccessat(AT_FDCWD, path, uses, AT_EACCESS) == 0;
}

bool file_can_write(const char *path, GError **error) {
    if (file_is_standard_output(path)) {
        return true;
    }
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && (errno != ENOENT || !*path)) {
        return file_fail(path, error);
    }
    /* The new file is renamed into place, which would replace a device or a read-only file too. */
    if (exists && !S_ISREG(status.st_mode)) {
        return file_refuse(error, path, "not a regular file");
    }
    g_autofree char *target = file_target(path);
    g_autofree char *folder = g_path_get_dirname(target);
    return ((!exists || may(target, W_OK)) && may(folder, W_OK | X_OK)) || file_fail(path, error);
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += MAX(written, 0);
        size -= (size_t)MAX(written, 0);
    }
    return true;
}

/* As far as this user and this disk allow: only root gives a file away, and FAT has no modes. */
static void inherit_permissions(int draft, const char *target) {
    struct stat old;
    if (stat(target, &old) == 0) {
        bool keeps_group =
            fchown(draft, old.st_uid, old.st_gid) == 0 || fchown(draft, (uid_t)-1, old.st_gid) == 0;
        fchmod(draft, old.st_mode & (S_IRWXU | S_IRWXO | (keeps_group ? S_IRWXG : 0)));
    }
}

static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* Returns errno's value for the first failure, or 0. g_file_set_contents would do, if it kept the
 * old file's permissions. */
static int replace(const char *target, const void *bytes, size_t size) {
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    g_autofree char *draft_path = g_strdup_printf("%s/%.*s.XXXXXX", folder, DRAFT_STEM_LIMIT, name);
    int draft = g_mkstemp_full(draft_path, O_WRONLY | O_CLOEXEC, NEW_FILE_MODE);
    if (draft < 0) {
        return errno;
    }
    inherit_permissions(draft, target);
    int cause = write_all(draft, bytes, size) && fsync(draft) == 0 ? 0 : errno;
    if (close(draft) != 0 && !cause) {
        cause = errno;
    }
    if (!cause && rename(draft_path, target) != 0) {
        cause = errno;
    }
    if (cause) {
        unlink(draft_path);
    } else {
        sync_folder(folder);
    }
    return cause;
}

bool file_write(const char *path, const void *bytes, size_t size, GError **error) {
    if (file_is_standard_output(path)) {
        return write_all(standard_output, bytes, size) || file_fail("standard output", error);
    }
    if (!file_can_write(path, error)) {
        return false;
    }
    g_autofree char *target = file_target(path);
    int cause = replace(target, bytes, size);
    if (cause) {
        g_set_error(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause),
                    "%s: cannot be written: %s", path, g_strerror(cause));
    }
    return !cause;
}
