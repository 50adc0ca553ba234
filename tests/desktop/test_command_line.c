/* The program as a shell sees it. */
#include "tests/desktop/rig.h"

/* Fails unless the program exits so and says that, on the stream that suits its status. */
static void expect(const char *arguments, int status, const char *words) {
    g_autofree char *program = g_shell_quote(THETAWING);
    g_autofree char *command = g_strjoin(" ", program, arguments, NULL);
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    int ending = run_command(command, &output, &errors);
    if (ending != status || !strstr(status ? errors : output, words)) {
        fail_msg("'%s' exited with %d and said: %s%s", arguments, ending, output, errors);
    }
}

static void help_and_version_need_no_window(void **state) {
    (void)state;
    g_setenv("SDL_VIDEODRIVER", "none", TRUE);
    expect("--version", 0, "thetawing " THETAWING_VERSION "\n");
    expect("--help", 0, "replay");
    expect("play --help", 0, "--record=FILE");
}

static void a_usage_error_names_the_word_and_lists_the_valid_ones(void **state) {
    (void)state;
    expect("fly", 2, "'fly': unknown command; the commands are play, ");
    expect("--sed 1", 2, "'--sed': unknown option; the options are --stage, ");
    expect("--seed", 2, "'--seed': missing argument");
    expect("--fullscreen=off", 2, "'--fullscreen=off': option does not take an argument");
    expect("--sed --help", 2, "'--sed': unknown option");
    expect("replay -- -odd.twr", 1, "-odd.twr: No such file");
    expect("replay a.twr --until -3", 2, "--until: '-3' is not");
    expect("play now", 2, "'now'");
    expect("--difficulty mad", 2, "'mad' is not one of normal, easy, hard");
    expect("--aim rader", 2, "radar-quarter");
}

static void words_are_read_from_left_to_right(void **state) {
    (void)state;
    expect("replay --help --gif", 0, "--gif=FILE.gif");
    expect("replay -h --headless=no", 0, "--gif=FILE.gif");
    expect("replay a b --help", 0, "--gif=FILE.gif");
    expect("replay --sed --gif", 2, "'--sed': unknown option");
    expect("replay --help=x", 2, "'--help=x': option does not take an argument");
    expect("replay a.twr --head", 2, "'--head': unknown option");
    expect("replay a.twr -x", 2, "'-x': unknown option");
    expect("replay a.twr -o b", 2, "'-o': unknown option");
    expect("replay a.twr --until --help", 2, "--until: '--help' is not");
    expect("replay a.twr --until --headless=1", 2, "--until: '--headless=1' is not");
    expect("replay a.twr --until --", 2, "--until: '--' is not");
    expect("replay a.twr --until 1 --until=x", 2, "--until: 'x' is not");
    expect("replay -- --help", 1, "--help: No such file");
    expect("mod new -", 2, "cannot go to standard output");
}

static void numbers_are_whole_and_within_range(void **state) {
    (void)state;
    expect("--stage 0", 2, "--stage: '0' is not a whole number from 1 to 5");
    expect("--stage 6", 2, "'6'");
    expect("--seed 65536", 2, "'65536'");
    expect("--seed -1", 2, "'-1'");
    expect("--seed ''", 2, "''");
    expect("--scale 2.5", 2, "'2.5'");
}

static void with_no_display_it_says_so_and_fails(void **state) {
    (void)state;
    g_unsetenv("SDL_VIDEODRIVER");
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    g_setenv("XDG_RUNTIME_DIR", rig_path(""), TRUE);
    if (!g_file_test("/dev/dri", G_FILE_TEST_EXISTS)) { /* or SDL could take the console */
        expect("", 1, "no display");
    }
    g_setenv("SDL_VIDEODRIVER", "x11", TRUE);
    expect("", 1, "no display");
}

static void a_recording_that_cannot_be_written_is_refused_before_play(void **state) {
    (void)state;
    g_autofree char *path = g_shell_quote(rig_path("absent/flight.twr"));
    g_autofree char *arguments = g_strconcat("--record ", path, NULL);
    expect(arguments, 1, "absent/flight.twr");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(help_and_version_need_no_window),
        rig_test(a_usage_error_names_the_word_and_lists_the_valid_ones),
        rig_test(words_are_read_from_left_to_right),
        rig_test(numbers_are_whole_and_within_range),
        rig_test(with_no_display_it_says_so_and_fails),
        rig_test(a_recording_that_cannot_be_written_is_refused_before_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
