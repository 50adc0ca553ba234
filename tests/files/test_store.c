#include "engine/host/store/store.h"
#include "game/host/descriptor.h"
#include "tests/support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

typedef struct {
    GPid id;
    FILE *out;
    FILE *errors;
} actor;

static actor actor_start(const char *condition, int first, int step, int count) {
    g_autofree char *line = g_strdup_printf("\n%s\n%d\n%d\n%d", condition, first, step, count);
    g_autofree char *words = g_strconcat(STORE_ACTOR, line, NULL);
    g_auto(GStrv) command = g_strsplit(words, "\n", -1);
    actor copy = {0};
    int out = 0;
    int errors = 0;
    assert_true(g_spawn_async_with_pipes(scratch_path(""), command, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                         NULL, NULL, &copy.id, NULL, &out, &errors, NULL));
    copy.out = fdopen(out, "r");
    copy.errors = fdopen(errors, "r");
    return copy;
}

/* The next score that it has stored, or 0. */
static int actor_next(const actor *copy) {
    char line[32];
    return fgets(line, sizeof line, copy->out) ? (int)strtol(line, NULL, 10) : 0;
}

/* Returns its notices. */
static const char *actor_finish(const actor *copy) {
    static char notices[4096];
    notices[fread(notices, 1, sizeof notices - 1, copy->errors)] = '\0';
    int status = 0;
    waitpid(copy->id, &status, 0);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    fclose(copy->out);
    fclose(copy->errors);
    return notices;
}

static const char *actor_run(const char *condition, int first, int count) {
    actor copy = actor_start(condition, first, 1, count);
    return actor_finish(&copy);
}

static uint32_t stored_points(store_state *store, int place) {
    high_score table[HIGH_SCORE_TOTAL] = {0};
    store_load_scores(store, table);
    return score_to_number(&table[place].points);
}

static void assert_notice(store_state *store, const char *part) {
    store_wait(store);
    g_autofree char *notice = store_take_notice(store);
    assert_contains(notice, part);
}

static void add_score(store_state *store, uint32_t points, const char *run_name) {
    store_add_score(store, &(high_score){score_from_number(points), {'Y', 'O', 'U'}, 0, 0, 0},
                    run_name);
}

static const char *run_name(int number) {
    g_autofree char *name = g_strdup_printf("20260101-000000-%06d-abcd", number);
    return g_intern_string(name);
}

static const char *run_file(int number) {
    g_autofree char *name = g_strdup_printf("runs/%s.twr", run_name(number));
    return g_intern_string(name);
}

static void add_runs(store_state *store, int first, int last) {
    for (int number = first; number <= last; number++) {
        replay *flight = replay_new(&(game_setup_state){.seed = (uint16_t)number});
        flight->recorded = number;
        store_add_run(store, run_name(number), flight);
    }
    store_wait(store);
}

static void the_last_ten_the_best_and_the_saved_runs_are_kept(void **state) {
    (void)state;
    g_autoptr(store_state) store = store_open(scratch_path(""));
    add_runs(store, 1, 4);
    add_score(store, 500, run_name(2));
    g_autoptr(GPtrArray) early = store_list_runs(store);
    assert_true(store_save_run(store, early->pdata[1]));
    add_runs(store, 5, 16);

    g_autoptr(GPtrArray) runs = store_list_runs(store);
    g_autoptr(GString) seen = g_string_new(NULL);
    for (guint i = 0; i < runs->len; i++) {
        const stored_run *entry = runs->pdata[i];
        g_string_append_printf(seen, "%d%s%s ", SETUP_OF(entry->head)->seed,
                               entry->saved ? "saved" : "", entry->place == 1 ? "best" : "");
    }
    assert_string_equal(seen->str, "16 15 14 13 12 11 10 9 8 7 3saved 2best ");

    for (uint32_t i = 1; i <= HIGH_SCORE_COUNT; i++) {
        add_score(store, 500 + i, "");
    }
    add_runs(store, 17, 17);
    assert_false(scratch_has(run_file(2)));
    assert_null(store_take_notice(store));
}

static void only_whole_runs_that_the_game_named_are_ever_deleted(void **state) {
    (void)state;
    scratch_write(run_file(2), "thetawing replay 2\n");
    scratch_write(run_file(3), "thetawing replay 1\n5 fire\n5 fi");
    scratch_write("runs/0 from a friend.twr", "thetawing replay 1\n");
    g_autoptr(store_state) store = store_open(scratch_path(""));
    add_runs(store, 4, 15);
    assert_false(scratch_has(run_file(5)));
    assert_true(scratch_has(run_file(2)) && scratch_has(run_file(3)));
    assert_true(scratch_has("runs/0 from a friend.twr"));
    assert_notice(store, "from a newer Theta Wing");
    assert_notice(store, ":3: unknown button 'fi'");

    add_runs(store, 1, 1); /* as from a copy that began it long ago */
    assert_true(scratch_has(run_file(1)));
}

static void the_last_ten_played_are_kept_after_the_clock_is_set_back(void **state) {
    (void)state;
    for (int i = 0; i < 10; i++) {
        g_autofree char *name = g_strdup_printf("runs/29991231-235959-99999%d-abcd.twr", i);
        scratch_write(name, "thetawing replay 1\nseed 99\nrecorded 2999-12-31T23:59:59Z\n");
    }
    for (uint16_t seed = 1; seed <= 6;) {
        g_autoptr(store_state) store = store_open(scratch_path(""));
        for (int in_a_row = 0; in_a_row < 2; in_a_row++) {
            g_autofree char *name = store_new_run_name(store);
            store_add_run(store, name, replay_new(&(game_setup_state){.seed = seed++}));
        }
    }
    g_autoptr(store_state) store = store_open(scratch_path(""));
    g_autoptr(GPtrArray) runs = store_list_runs(store);
    const int seeds[] = {6, 5, 4, 3, 2, 1, 99, 99, 99, 99};
    assert_int_equal(runs->len, G_N_ELEMENTS(seeds));
    for (guint i = 0; i < runs->len; i++) {
        assert_int_equal(SETUP_OF(((stored_run *)runs->pdata[i])->head)->seed, seeds[i]);
    }
}

static void old_scores_keep_their_places_as_another_table_fills(void **state) {
    (void)state;
    scratch_write("scores.txt", "thetawing scores 1\n20 OLD 2 hard a-run\n10 OLD 1 easy\n");
    g_autoptr(store_state) store = store_open(scratch_path(""));
    for (uint32_t points = 500; points <= 500 + HIGH_SCORE_COUNT; points++) {
        add_score(store, points, "");
    }
    high_score tables[DIFFICULTY_COUNT][HIGH_SCORE_COUNT] = {0};
    store_load_scores(store, tables);
    assert_int_equal(score_to_number(&tables[DIFFICULTY_HARD][0].points), 20);
    assert_int_equal(score_to_number(&tables[DIFFICULTY_EASY][0].points), 10);
    assert_int_equal(score_to_number(&tables[DIFFICULTY_NORMAL][HIGH_SCORE_COUNT - 1].points), 501);
    assert_contains(scratch_read("scores.txt"), "thetawing scores 2\n");
    assert_contains(scratch_read("scores.txt"), " 20 OLD 2       hard   theta a-run\n");
}

static void check_scores_are_kept(const char *text, const char *notice, uint32_t salvaged) {
    scratch_write("scores.txt", text);
    g_autoptr(store_state) store = store_open(scratch_path(""));
    add_score(store, 900, "");
    assert_notice(store, notice);
    add_runs(store, 1, 11);
    assert_null(store_take_notice(store));
    assert_string_equal(scratch_read("scores.txt"), text);
    assert_true(scratch_has(run_file(1)));

    g_autoptr(store_state) next_day = store_open(scratch_path(""));
    assert_int_equal(stored_points(next_day, 0), 900);
    assert_int_equal(stored_points(next_day, 1), salvaged);
    assert_notice(next_day, "the file is kept");
}

static void damaged_scores_are_kept_and_salvaged_and_new_ones_still_stored(void **state) {
    (void)state;
    check_scores_are_kept("thetawing scores 1\n80 A\n70 OLD 1 normal\n", "scores.txt:2: initials",
                          70);
}

static void newer_scores_are_kept_and_not_guessed_at(void **state) {
    (void)state;
    check_scores_are_kept("thetawing scores 3\n70 OLD 1 normal\n", "from a newer Theta Wing", 0);
}

static void unreadable_settings_are_kept_and_changes_still_stored(void **state) {
    (void)state;
    const char *texts[] = {"[video]\nscale = big\n", "[file]\nversion = 2\n[sound]\nmusic = 1\n"};
    for (int i = 0; i < 2; i++) {
        scratch_write("settings.ini", texts[i]);
        g_autoptr(store_state) store = store_open(scratch_path(""));
        settings options;
        store_load_settings(store, &options);
        assert_notice(store, "settings.ini");
        assert_int_equal(options.music_volume, SETTINGS_TOP_VOLUME);
        options.scale = 3 + i;
        store_save_settings(store, &options);
        store_load_settings(store, &options);
        assert_int_equal(options.scale, 3 + i);
        assert_string_equal(scratch_read("settings.ini"), texts[i]);
    }
}

static void two_copies_each_keep_the_setting_that_they_changed(void **state) {
    (void)state;
    g_autoptr(store_state) one = store_open(scratch_path("new/folder"));
    g_autoptr(store_state) two = store_open(scratch_path("new/folder"));
    settings first;
    settings second;
    store_load_settings(one, &first);
    store_load_settings(two, &second);
    first.scale = 5;
    second.music_volume = 1;
    store_save_settings(one, &first);
    store_save_settings(two, &second);
    store_wait(two);
    store_load_settings(one, &first);
    assert_int_equal(first.scale, 5);
    assert_int_equal(first.music_volume, 1);
}

static void copies_running_at_once_merge_their_scores(void **state) {
    (void)state;
    actor copies[HIGH_SCORE_COUNT];
    for (int i = 0; i < HIGH_SCORE_COUNT; i++) {
        copies[i] = actor_start("well", 100 + i, 100, 3);
    }
    for (int i = 0; i < HIGH_SCORE_COUNT; i++) {
        assert_string_equal(actor_finish(&copies[i]), "");
    }
    g_autoptr(store_state) store = store_open(scratch_path(""));
    for (int place = 0; place < HIGH_SCORE_COUNT; place++) {
        assert_int_equal(stored_points(store, place), 307 - place);
    }
}

static void a_kill_at_any_moment_loses_nothing_that_was_stored(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(store_state) store = store_open(scratch_path(""));
    for (int round = 1; round <= 30; round++) {
        actor copy = actor_start("well", round * 10000, 1, 10000);
        int stored = actor_next(&copy);
        g_usleep((gulong)g_rand_int_range(random, 0, 8000));
        kill(copy.id, SIGKILL);
        for (int later = 0; (later = actor_next(&copy));) {
            stored = later;
        }
        actor_finish(&copy);

        assert_in_range(stored_points(store, 0), stored, stored + 1);
        settings options;
        store_load_settings(store, &options);
        assert_in_range(options.scale, 1, 2);
        g_autoptr(GPtrArray) runs = store_list_runs(store);
        bool found = false;
        for (guint i = 0; i < runs->len; i++) {
            g_autoptr(replay) flight = replay_load(((stored_run *)runs->pdata[i])->path, NULL);
            assert_true(flight && flight->ticks > 0);
            found |= flight && flight->ticks == (uint32_t)stored;
        }
        assert_true(found);
        assert_null(store_take_notice(store));
    }
}

static void check_failure_loses_nothing(const char *condition, mode_t mode, const char *cause) {
    actor_run("well", 100, 12);
    const char *scores = scratch_read("scores.txt");
    const char *options = scratch_read("settings.ini");
    assert_true(chmod(scratch_path("runs"), mode) == 0 && chmod(scratch_path(""), mode) == 0);
    const char *notices = actor_run(condition, 200, 1);
    assert_true(chmod(scratch_path("runs"), 0700) == 0 && chmod(scratch_path(""), 0700) == 0);

    assert_contains(notices, "run not stored");
    assert_contains(notices, "high score not stored");
    assert_contains(notices, "settings not stored");
    assert_contains(notices, cause);
    assert_string_equal(scratch_read("scores.txt"), scores);
    assert_string_equal(scratch_read("settings.ini"), options);
    g_autoptr(store_state) store = store_open(scratch_path(""));
    g_autoptr(GPtrArray) runs = store_list_runs(store);
    assert_int_equal(runs->len, 10);
}

static void a_full_disk_is_reported_and_loses_nothing(void **state) {
    (void)state;
    check_failure_loses_nothing("full", 0700, "File too large");
}

static void a_read_only_folder_is_reported_and_loses_nothing(void **state) {
    (void)state;
    check_failure_loses_nothing("read-only", 0555, "Permission denied");
}

static void a_score_that_could_not_be_written_goes_with_the_next(void **state) {
    (void)state;
    scratch_write("in the way", "");
    g_autoptr(store_state) store = store_open(scratch_path("in the way"));
    add_score(store, 900, "");
    assert_notice(store, "high score not stored");
    assert_int_equal(remove(scratch_path("in the way")), 0);
    add_score(store, 800, "");
    assert_int_equal(stored_points(store, 0), 900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_last_ten_the_best_and_the_saved_runs_are_kept),
        scratch_test(only_whole_runs_that_the_game_named_are_ever_deleted),
        scratch_test(the_last_ten_played_are_kept_after_the_clock_is_set_back),
        scratch_test(old_scores_keep_their_places_as_another_table_fills),
        scratch_test(damaged_scores_are_kept_and_salvaged_and_new_ones_still_stored),
        scratch_test(newer_scores_are_kept_and_not_guessed_at),
        scratch_test(unreadable_settings_are_kept_and_changes_still_stored),
        scratch_test(two_copies_each_keep_the_setting_that_they_changed),
        scratch_test(copies_running_at_once_merge_their_scores),
        scratch_test(a_kill_at_any_moment_loses_nothing_that_was_stored),
        scratch_test(a_full_disk_is_reported_and_loses_nothing),
        scratch_test(a_read_only_folder_is_reported_and_loses_nothing),
        scratch_test(a_score_that_could_not_be_written_goes_with_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
