#include "engine/host/openmsx/process.h"

#include "engine/text/file.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define OWN_MACHINE "custom"
#define FOLDER_MODE 0700

struct openmsx_process {
    char *folder;
    char *log_path;
    GPid pid; /* 0 once it has ended */
    FILE *events;
};

G_DEFINE_QUARK(openmsx_error, openmsx_error)

bool openmsx_fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(OPENMSX_ERROR, OPENMSX_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return false;
}

static bool is_machine_file(const char *machine) {
    return machine && g_str_has_suffix(machine, ".xml");
}

/* openMSX takes a machine only by its name in a data folder. */
static bool install_machine(const char *folder, const char *path, GError **error) {
    g_autofree char *machines = g_build_filename(folder, "share", "machines", NULL);
    g_autofree char *copy = g_build_filename(machines, OWN_MACHINE ".xml", NULL);
    g_autoptr(GBytes) text = file_read(path, MEBIBYTE, error);
    g_mkdir_with_parents(machines, FOLDER_MODE);
    return text && g_file_set_contents(copy, g_bytes_get_data(text, NULL),
                                       (gssize)g_bytes_get_size(text), error);
}

static GStrv make_environment(const char *folder, bool visible) {
    GStrv environment = g_environ_setenv(g_get_environ(), "OPENMSX_HOME", folder, TRUE);
    environment = g_environ_unsetenv(environment, "OPENMSX_USER_DATA");
    if (!visible) {
        environment = g_environ_setenv(environment, "SDL_VIDEODRIVER", "dummy", TRUE);
        environment = g_environ_setenv(environment, "SDL_AUDIODRIVER", "dummy", TRUE);
    }
    return environment;
}

static bool spawn(openmsx_process *process, const openmsx_options *options, const char *script_path,
                  GError **error) {
    const char *machine = options->machine ? options->machine : OPENMSX_DEFAULT_MACHINE;
    const char *slot = options->second_slot ? "-cartb" : "-cart";
    g_autofree char *rom = options->rom ? g_canonicalize_filename(options->rom, NULL) : NULL;
    const char *words[] = {"openmsx", "-machine",  is_machine_file(machine) ? OWN_MACHINE : machine,
                           "-script", script_path, rom ? slot : NULL,
                           rom,       NULL};
    g_auto(GStrv) environment = make_environment(process->folder, options->visible);
    int log = g_creat(process->log_path, S_IRUSR | S_IWUSR);
    if (log < 0) {
        return file_fail(process->log_path, error);
    }
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    bool started = g_spawn_async_with_fds(process->folder, (char **)words, environment, flags, NULL,
                                          NULL, &process->pid, -1, log, log, error);
    close(log);
    if (!started) {
        g_prefix_error(error, "this needs openMSX and C-BIOS (packages openmsx and cbios): ");
    }
    return started;
}

static bool launch(openmsx_process *process, const openmsx_options *options, const char *script,
                   GError **error) {
    int ends[2];
    if (pipe(ends) != 0) {
        return file_fail("a pipe to openMSX", error);
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    process->events = fdopen(ends[0], "rb");
    g_autofree char *path = g_build_filename(process->folder, "script.tcl", NULL);
    g_autofree char *text = g_strdup_printf("set event_descriptor %d\n%s\n%s", ends[1],
                                            options->prepare ? options->prepare : "", script);
    bool started =
        g_file_set_contents(path, text, -1, error) && spawn(process, options, path, error);
    close(ends[1]);
    return started;
}

static bool make_folder(openmsx_process *process, const char *machine, GError **error) {
    process->folder = g_dir_make_tmp("openmsx-run-XXXXXX", error);
    if (!process->folder) {
        return false;
    }
    process->log_path = g_build_filename(process->folder, "log", NULL);
    return !is_machine_file(machine) || install_machine(process->folder, machine, error);
}

openmsx_process *openmsx_start(const openmsx_options *options, const char *script, GError **error) {
    openmsx_process *process = g_new0(openmsx_process, 1);
    if (!make_folder(process, options->machine, error) ||
        !launch(process, options, script, error)) {
        openmsx_free(process);
        return NULL;
    }
    return process;
}

static int reap(openmsx_process *process) {
    int status = 0;
    if (process->pid) {
        waitpid(process->pid, &status, 0);
        process->pid = 0;
    }
    return status;
}

bool openmsx_read(openmsx_process *process, void *bytes, size_t size, GError **error) {
    if (fread(bytes, 1, size, process->events) == size) {
        return true;
    }
    int code = reap(process) == 0 ? OPENMSX_ERROR_CLOSED : OPENMSX_ERROR_FAILED;
    g_autofree char *log = NULL;
    g_file_get_contents(process->log_path, &log, NULL, NULL);
    g_set_error(error, OPENMSX_ERROR, code, "openMSX ended early:\n%s", log ? g_strstrip(log) : "");
    return false;
}

void openmsx_free(openmsx_process *process) {
    if (process->pid) {
        kill(process->pid, SIGKILL);
        reap(process);
    }
    if (process->events) {
        fclose(process->events);
    }
    if (process->folder) {
        file_remove_tree(process->folder);
    }
    g_free(process->folder);
    g_free(process->log_path);
    g_free(process);
}
