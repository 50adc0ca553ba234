/* Every way of leaving keeps the run, the --record file, the high score and the practice records.
 * The game is a process of its own, in a real window on an X server that the test starts. */
#include "tests/desktop/rig.h"

#include "engine/host/machine.h"
#include "engine/host/replay/playback.h"
#include "game/host/descriptor.h"
#include "game/run.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define POINTS 900000
#define KILLED_BY(number) (128 + (number))

static GPid server, game;

/* The child's part: a ranked run in its first boss phase, which then plays on by the clock. */
static int play_until_made_to_leave(bool watches_a_replay) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    g_autoptr(desktop_state) desktop = desktop_open(1, false, NULL);
    play_state play;
    const game_setup_state setup = {.start = START_RUN, .phase = 1};
    if (!desktop || !play_begin(&play, desktop, &setup, "whole.twr", NULL)) {
        return EXIT_FAILURE;
    }
    run.unranked = false;
    run.points = score_from_number(POINTS);
    while (session_record(play.session, "normal-1-boss-1").tries == 0) {
        session_tick(play.session, 0);
    }
    if (watches_a_replay) {
        play_frame(&play, 0);
        menu_enter(&play.menu, &page_main);
        machine_power_on(&(game_setup_state){0});
    }
    puts("ready");
    fflush(stdout);
    while (!desktop->quit) {
        play_frame(&play, desktop_wait(desktop));
        desktop_present(desktop);
    }
    return play_end(&play, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void tie_to_the_test(G_GNUC_UNUSED void *data) {
    for (int number = SIGHUP; number <= SIGTERM; number++) {
        signal(number, SIG_DFL); /* whatever the test's own shell ignores */
    }
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

/* Returns the first line that it prints. */
static char *start(const char **command, GPid *process) {
    int out = 0;
    assert_true(g_spawn_async_with_pipes(rig_path(""), (char **)command, NULL,
                                         G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH,
                                         tie_to_the_test, NULL, process, NULL, &out, NULL, NULL));
    FILE *stream = fdopen(out, "r");
    g_assert(stream);
    char line[32] = "";
    assert_non_null(fgets(line, sizeof line, stream));
    fclose(stream);
    return g_strdup(g_strchomp(line));
}

static int stop(GPid *process, int number) {
    int ending = 0;
    if (*process) {
        kill(*process, number);
        waitpid(*process, &ending, 0);
    }
    *process = 0;
    return WIFSIGNALED(ending) ? KILLED_BY(WTERMSIG(ending)) : WEXITSTATUS(ending);
}

static void start_game(const char *doing) {
    if (!server) {
        g_autofree char *number =
            start((const char *[]){"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", NULL},
                  &server);
        g_autofree char *display = g_strconcat(":", number, NULL);
        g_setenv("DISPLAY", display, TRUE);
    }
    g_setenv("SDL_VIDEODRIVER", "x11", TRUE);
    g_free(start((const char *[]){"/proc/self/exe", doing, NULL}, &game));
}

/* Signal 0 only waits. */
static void assert_all_is_kept(int number, int status) {
    assert_int_equal(stop(&game, number), status);
    g_autoptr(store_state) store = store_open(rig_path("thetawing"));
    g_autoptr(GPtrArray) runs = store_list_runs(store);
    assert_int_equal(runs->len, 1);
    const stored_run *kept = runs->pdata[0];
    assert_int_equal(kept->place, 1);
    assert_true(kept->head->result.score >= POINTS);

    g_autoptr(playback_state) whole = playback_open(rig_path("whole.twr"), NULL);
    assert_non_null(whole);
    assert_int_equal(playback_length(whole), kept->head->result.ticks);

    high_score table[HIGH_SCORE_TOTAL] = {0};
    store_load_scores(store, table);
    assert_int_equal(score_to_number(&table[0].points), kept->head->result.score);
    assert_int_equal(score_to_number(&table[1].points), 0);

    g_autoptr(GTree) records = store_load_practice(store);
    assert_int_equal(practice_find(records, "normal-1-boss-1").tries, 1);
    assert_true(file_remove_tree(rig_path("thetawing")) && file_remove_tree(rig_path("whole.twr")));
}

static void a_signal_to_end_keeps_everything(void **state) {
    (void)state;
    const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        start_game("fly");
        assert_all_is_kept(numbers[i], EXIT_SUCCESS);
    }
}

static void a_crash_keeps_everything_and_is_still_a_crash(void **state) {
    (void)state;
    start_game("watch");
    assert_all_is_kept(SIGSEGV, KILLED_BY(SIGSEGV));
}

static void a_killed_window_keeps_everything(void **state) {
    (void)state;
    start_game("watch");
    rig_command("xdotool search --name 'Theta Wing' windowkill");
    assert_all_is_kept(0, EXIT_FAILURE);
}

static void a_lost_display_keeps_everything(void **state) {
    (void)state;
    start_game("fly");
    stop(&server, SIGTERM);
    assert_all_is_kept(0, EXIT_FAILURE);
}

static int tear_down(void **state) {
    stop(&game, SIGKILL);
    return rig_tear_down(state);
}

#define leaving_test(test) cmocka_unit_test_setup_teardown(test, rig_set_up, tear_down)

int main(int argc, char **argv) {
    if (argc > 1) {
        return play_until_made_to_leave(g_str_equal(argv[1], "watch"));
    }
    const struct CMUnitTest tests[] = {
        leaving_test(a_signal_to_end_keeps_everything),
        leaving_test(a_crash_keeps_everything_and_is_still_a_crash),
        leaving_test(a_killed_window_keeps_everything),
        leaving_test(a_lost_display_keeps_everything),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    stop(&server, SIGTERM);
    return failed;
}
