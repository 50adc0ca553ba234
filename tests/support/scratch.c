#include "tests/support/scratch.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

static char *folder;

static const char *keep(char *text) {
    const char *kept = g_intern_string(text);
    g_free(text);
    return kept;
}

int scratch_begin(void **state) {
    (void)state;
    folder = g_dir_make_tmp("theta wing XXXXXX", NULL);
    return folder ? 0 : -1;
}

int scratch_enter(void **state) {
    return scratch_begin(state) == 0 ? g_chdir(folder) : -1;
}

int scratch_end(void **state) {
    (void)state;
    bool removed = file_remove_tree(folder);
    g_free(folder);
    return removed ? 0 : -1;
}

const char *scratch_path(const char *name) {
    return keep(g_build_filename(folder, name, NULL));
}

const char *read_whole(const char *path) {
    char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return keep(text);
}

const char *scratch_read(const char *name) {
    return read_whole(scratch_path(name));
}

void scratch_write(const char *name, const char *text) {
    g_autofree char *parent = g_path_get_dirname(scratch_path(name));
    assert_int_equal(g_mkdir_with_parents(parent, 0700), 0);
    assert_true(g_file_set_contents(scratch_path(name), text, -1, NULL));
}

bool scratch_has(const char *name) {
    return g_file_test(scratch_path(name), G_FILE_TEST_EXISTS);
}

char *replace_all(const char *text, const char *old, const char *replacement) {
    g_auto(GStrv) parts = g_strsplit(text, old, -1);
    return g_strjoinv(replacement, parts);
}

GStrv variations_of(const char *text) {
    GPtrArray *forms = g_ptr_array_new();
    g_ptr_array_add(forms, replace_all(text, "\n", "\r\n"));
    g_ptr_array_add(forms, replace_all(text, "\n", "\r"));
    g_ptr_array_add(forms, g_strconcat("\xEF\xBB\xBF", text, NULL));
    g_ptr_array_add(forms, replace_all(text, " ", "\t"));
    g_ptr_array_add(forms, replace_all(text, "\n", "\n\n \t\n"));
    g_ptr_array_add(forms, replace_all(text, "\n", "  \n\t"));
    g_ptr_array_add(forms, g_strchomp(g_strdup(text)));
    g_ptr_array_add(forms, g_ascii_strup(text, -1));
    g_ptr_array_add(forms, NULL);
    return (GStrv)g_ptr_array_free(forms, FALSE);
}

GBytes *bytes_of(const char *text) {
    return g_bytes_new(text, strlen(text));
}

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text ? text : "(nothing)");
    }
}

void obey_permissions(bool on) {
    const uid_t nobody = 65534;
    if (getuid() == 0) {
        assert_int_equal(seteuid(on ? nobody : 0), 0);
    }
}

int run_command(const char *line, char **output, char **errors) {
    int ending = -1;
    assert_true(g_spawn_command_line_sync(line, output, errors, &ending, NULL));
    if (!WIFEXITED(ending)) {
        fail_msg("'%s' was ended by signal %d", line, WTERMSIG(ending));
    }
    return WEXITSTATUS(ending);
}
