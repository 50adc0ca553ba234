/* The stored formats. The samples are what version 1 wrote: never regenerate them. */
#include "engine/aim/aim.h"
#include "engine/host/store/scores.h"
#include "engine/host/store/settings.h"
#include "engine/replay/replay.h"
#include "engine/replay/track.h"
#include "game/host/descriptor.h"
#include "game/stages.h"
#include "tests/support/scratch.h"

#define SAMPLES SOURCE_DIR "/tests/files/samples/"

#include <unistd.h>

#define HEAD "thetawing replay 1\n"

static void in_every_form(const char *sample, void (*check)(const char *text)) {
    check(read_whole(sample));
    g_auto(GStrv) forms = variations_of(read_whole(sample));
    for (int i = 0; forms[i]; i++) {
        check(forms[i]);
    }
}

static void check_typed_replay(const char *text) {
    g_autoptr(replay) flight = replay_parse("f", text, strlen(text), NULL);
    assert_non_null(flight);
    game_setup_state setup = {.seed = 4660,
                              .start = START_PRACTICE,
                              .difficulty = DIFFICULTY_HARD,
                              .aim = 1 + AIM_RADAR_QUARTER};
    assert_memory_equal(&flight->setup, &setup, sizeof setup);
    assert_int_equal(flight->ticks, 600);
    assert_int_equal(replay_buttons(flight, 239), 0);
    assert_int_equal(replay_buttons(flight, 240), BUTTON_LEFT | BUTTON_FIRE);
    assert_int_equal(replay_buttons(flight, 329), BUTTON_RIGHT | BUTTON_FIRE | BUTTON_SLOW);
    assert_int_equal(replay_buttons(flight, 330), BUTTON_BOMB);
    assert_int_equal(replay_buttons(flight, 599), BUTTON_FIRE);
    assert_int_equal(replay_buttons(flight, 600), 0);
}

static void check_scores(const char *text, uint8_t first_ship, uint8_t second_ship) {
    g_autoptr(GBytes) file = bytes_of(text);
    score_list list = {0};
    assert_true(scores_parse("f", file, &list, NULL));
    const high_score expected[] = {
        {{{9, 8, 7, 6, 5, 4, 0}}, {'Z', 'E', 'D'}, STAGE_CLEARED, DIFFICULTY_HARD, first_ship},
        {{{0, 1, 2, 3, 4, 5, 0}}, {'A', '.', '1'}, 2, DIFFICULTY_NORMAL, second_ship},
        {{{0, 0, 0, 0, 7, 0, 0}}, {'-', '-', '-'}, 0, DIFFICULTY_EASY, SHIP_THETA}};
    assert_int_equal(list.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_memory_equal(&list.scores[i].entry, &expected[i], sizeof expected[i]);
    }
    assert_int_equal(scores_place_of_run(&list, "20261225-171500-000042-ffff"), 1);
}

/* There was only the one ship. */
static void check_scores_1(const char *text) {
    check_scores(text, SHIP_THETA, SHIP_THETA);
}

static void check_scores_2(const char *text) {
    check_scores(text, SHIP_SIGMA, SHIP_DELTA);
}

static void assert_bound(const binding *bound, const char *expected) {
    g_autofree char *names =
        g_strjoin("|", bound->names[0], bound->names[1], bound->names[2], NULL);
    assert_int_equal(g_ascii_strcasecmp(names, expected), 0);
}

static void check_settings(const char *text) {
    g_autoptr(GBytes) file = bytes_of(text);
    settings options;
    settings_set_defaults(&options);
    assert_true(settings_parse("f", file, &options, NULL));
    assert_true(options.fullscreen && options.scanlines && options.no_sprite_limit);
    assert_false(options.smooth_motion);
    assert_int_equal(options.scale, 4);
    assert_int_equal(options.pixels, PIXELS_TV);
    assert_int_equal(options.music_volume, 3);
    assert_int_equal(options.effects_volume, 7);
    assert_bound(&options.keys[g_bit_nth_lsf(BUTTON_UP, -1)], "W|Up|");
    assert_bound(&options.keys[g_bit_nth_lsf(BUTTON_DOWN, -1)], "Down||");
    assert_bound(&options.keys[g_bit_nth_lsf(BUTTON_FIRE, -1)], ";|Keypad ,|Ö");
    assert_bound(&options.keys[g_bit_nth_lsf(BUTTON_BOMB, -1)], "#|=|");
    assert_bound(&options.keys[g_bit_nth_lsf(BUTTON_LAB, -1)], "||");
    assert_bound(&options.controller[g_bit_nth_lsf(BUTTON_SLOW, -1)], "righttrigger||");
}

static void each_sample_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    in_every_form(SAMPLES "typed-1.twr", check_typed_replay);
    in_every_form(SAMPLES "scores-1.txt", check_scores_1);
    in_every_form(SAMPLES "scores-2.txt", check_scores_2);
    in_every_form(SAMPLES "settings-1.ini", check_settings);
}

static void the_eight_scores_of_an_old_recording_go_to_their_tables(void **state) {
    (void)state;
    const char *text = "thetawing replay 1\n"
                       "high-score 800 AAA 1 hard\nhigh-score 700 BBB 1 normal\n"
                       "high-score 600 CCC 1 easy\nhigh-score 500 DDD 1 hard\n"
                       "high-score 400 EEE 1 normal\nhigh-score 300 FFF 1 normal\n"
                       "high-score 200 GGG 1 normal\nhigh-score 100 HHH 1 normal\n1\n";
    g_autoptr(replay) old = replay_parse("f", text, strlen(text), NULL);
    assert_non_null(old);
    assert_int_equal(old->high_score_count, HIGH_SCORE_TOTAL);
    for (int i = 0; i < HIGH_SCORE_TOTAL; i++) {
        assert_int_equal(HIGH_SCORES_OF(old)[i].initials[0], "BEFGH---C-------AD------"[i]);
        assert_int_equal(HIGH_SCORES_OF(old)[i].difficulty, i / HIGH_SCORE_COUNT);
    }
}

static void a_mistake_in_a_replay_is_named_with_its_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "f:1: the first line must be 'thetawing replay 1'"},
        {"thetawing replay 2\nnovelty", "f:1: format version 2 is from a newer"},
        {HEAD "speed 3", "f:2: unknown setting 'speed'; use one of: start, stage,"},
        {HEAD "stage 33", "f:2: the stage must be a whole number from 1 to 32, not '33'"},
        {HEAD "seed 1\n\nseed 2", "f:4: seed was already set on line 2"},
        {HEAD "aim well", "f:2: unknown aim method 'well'; use one of: own, ratio,"},
        {HEAD "0 fire", "f:2: the number of ticks must be"},
        {HEAD "-1 fire", "f:2: the number of ticks must be"},
        {HEAD "1 jump", "f:2: unknown button 'jump'; use one of: up, down,"},
        {HEAD "1 none fire", "f:2: unexpected 'fire'"},
        {HEAD "1 fire\nseed 2", "f:3: expected a number of ticks, not 'seed'"},
        {HEAD "5184000 fire\n1 up", "f:3: longer than the limit"},
        {HEAD "high-score 1 AAA 1 easy", "f:2: 1 high scores; give all 24 or none"},
        {HEAD "result ticks 9 score 0 stage 1 hash 0 trail 0\n8 up",
         "f:2: the result is of 9 ticks but the buttons last 8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(replay_parse("f", cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void a_replay_past_the_size_limit_is_refused_unread(void **state) {
    (void)state;
    scratch_write("huge.twr", HEAD);
    assert_int_equal(truncate(scratch_path("huge.twr"), (off_t)REPLAY_SIZE_LIMIT + 1), 0);
    g_autoptr(GError) error = NULL;
    assert_null(replay_load(scratch_path("huge.twr"), &error));
    assert_contains(error->message, "larger than the limit");
}

static void ten_hours_of_buttons_come_back_as_written(void **state) {
    (void)state;
    const uint32_t ticks = 10 * 60 * 60 * TICKS_PER_SECOND;
    const uint32_t hold = 9;
    g_autoptr(replay) flight = replay_new(&(game_setup_state){0});
    for (uint32_t tick = 0; tick < ticks; tick += hold) {
        replay_append(flight, (button_mask)(tick / hold), hold);
    }
    g_autoptr(GString) text = replay_format(flight);
    g_autoptr(replay) read = replay_parse("f", text->str, text->len, NULL);
    assert_int_equal(read->ticks, ticks);
    for (uint32_t tick = 0; tick < ticks; tick += 101) {
        assert_int_equal(replay_buttons(read, tick), tick / hold & BUTTON_ALL);
    }
}

static void scribble(GRand *random, track_frame *frame) {
    uint8_t *bytes = (uint8_t *)frame;
    for (int runs = g_rand_int_range(random, 0, 20); runs > 0; runs--) {
        int size = (int)sizeof *frame;
        int at = g_rand_int_range(random, -50, size);
        for (int left = g_rand_int_range(random, 1, 300); left > 0; left--, at++) {
            bytes[CLAMP(at, 0, size - 1)] = (uint8_t)g_rand_int_range(random, 0, 3);
        }
    }
}

static void a_block_gives_back_every_frame_without_the_blocks_before_it(void **state) {
    (void)state;
    enum {
        FRAMES = 100
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree track_frame *frames = g_new0(track_frame, FRAMES);
    track_writer *writer = track_writer_new();
    scribble(random, &frames[0]);
    track_write(writer, &frames[0]);
    g_bytes_unref(track_end_block(writer));
    for (int i = 1; i < FRAMES; i++) {
        frames[i] = frames[i - 1];
        scribble(random, &frames[i]);
        track_write(writer, &frames[i]);
    }
    g_autoptr(GBytes) block = track_end_block(writer);
    track_writer_free(writer);

    g_autoptr(track_reader) reader = track_reader_new(block);
    for (int i = 1; i < FRAMES; i++) {
        assert_memory_equal(track_read(reader), &frames[i], sizeof *frames);
    }
    assert_null(track_read(reader));
}

static void a_mistake_in_the_settings_costs_only_its_own_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"scale = 17", "f:3: scale must be a whole number from 0 to 16"},
        {"scales = 2", "f:3: unknown setting 'scales'; use one of: fullscreen, scale,"},
        {"scanlines", "f:3: expected '[section]' or 'name = value'"},
        {"scanlines =", "f:3: missing value; use one of: off, on"},
        {"[keys]\nup = W", "f:4: unknown [section] 'keys'"},
        {"[keyboard]\nup = A, B, C, D", "f:4: expected up to 3 names"},
        {"[keyboard]\nup = ,", "f:4: expected up to 3 names"},
        {"[keyboard]\nup = W;", "f:4: expected up to 3 names"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("\n[video]\n%s\n[sound]\nmusic = 2\n", cases[i][0]);
        g_autoptr(GBytes) file = bytes_of(text);
        g_autoptr(GError) error = NULL;
        settings options;
        settings_set_defaults(&options);
        assert_false(settings_parse("f", file, &options, &error));
        assert_contains(error->message, cases[i][1]);
        assert_int_equal(options.music_volume, 2);
        assert_int_equal(options.scale, 0);
        assert_string_equal(options.keys[0].names[0], "Up");
    }
}

static void settings_may_have_quotation_marks_and_hash_comments(void **state) {
    (void)state;
    g_autoptr(GBytes) file = bytes_of("[sound]\nmusic = \"3\"  # the neighbours\n[keyboard]\n"
                                      "up = \"W, Up\"\ndown = Keypad #, # #mine\n");
    settings before;
    settings_set_defaults(&before);
    assert_true(settings_parse("f", file, &before, NULL));
    assert_int_equal(before.music_volume, 3);
    assert_bound(&before.keys[g_bit_nth_lsf(BUTTON_UP, -1)], "W|Up|");
    assert_bound(&before.keys[g_bit_nth_lsf(BUTTON_DOWN, -1)], "Keypad #|#|");
    settings after = before;
    after.music_volume = 8;
    g_autoptr(GString) amended = settings_amend(file, &before, &after);
    assert_contains(amended->str, "\nmusic = 8 # the neighbours\n");
}

static void a_button_that_the_file_lacks_takes_no_key_from_it(void **state) {
    (void)state;
    g_autoptr(GBytes) file = bytes_of("[keyboard]\nfire = r\n");
    settings options;
    settings_set_defaults(&options);
    assert_true(settings_parse("f", file, &options, NULL));
    assert_bound(&options.keys[g_bit_nth_lsf(BUTTON_RETRY, -1)], "F5||");
}

static void amending_settings_keeps_the_players_own_words(void **state) {
    (void)state;
    g_autoptr(GBytes) file =
        bytes_of("; mine\r\n[Sound]\r\n  Effects:4\r\nmusic = 3 ; the neighbours\r\n");
    settings before;
    settings_set_defaults(&before);
    settings after = before;
    after.music_volume = 8;
    after.keys[0] = (binding){{";", "", "Keypad ,"}};
    g_autoptr(GString) amended = settings_amend(file, &before, &after);
    assert_string_equal(amended->str,
                        "; mine\r\n[Sound]\r\n  Effects:4\r\nmusic = 8 ; the neighbours\r\n"
                        "\r\n[keyboard]\r\nup = Semicolon, Keypad Comma\r\n");
}

static void assert_written_as(const char *typed, const char *expected) {
    g_autoptr(replay) parsed = replay_parse("f", typed, strlen(typed), NULL);
    assert_non_null(parsed);
    g_autoptr(GString) written = replay_format(parsed);
    assert_string_equal(written->str, expected);
}

#define PLAIN_SETUP "stage 1\ndifficulty normal\naim own\nseed 0\n"

/* So that version 1.0 still reads a replay that uses nothing newer. */
static void later_settings_are_written_only_when_they_are_used(void **state) {
    (void)state;
    assert_written_as(HEAD "ship theta\nrow 0\n", HEAD "start run\n" PLAIN_SETUP "\n");
    assert_written_as(HEAD "Ship SIGMA\n", HEAD "start title\n" PLAIN_SETUP "ship sigma\n\n");
    assert_written_as(HEAD "row 300\nstart practice\nmod my moon\n",
                      HEAD "mod my moon\nstart practice\n" PLAIN_SETUP "row 300\n\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_reads_the_same_however_it_was_saved),
        cmocka_unit_test(later_settings_are_written_only_when_they_are_used),
        cmocka_unit_test(the_eight_scores_of_an_old_recording_go_to_their_tables),
        cmocka_unit_test(a_mistake_in_a_replay_is_named_with_its_line),
        scratch_test(a_replay_past_the_size_limit_is_refused_unread),
        cmocka_unit_test(ten_hours_of_buttons_come_back_as_written),
        cmocka_unit_test(a_block_gives_back_every_frame_without_the_blocks_before_it),
        cmocka_unit_test(a_mistake_in_the_settings_costs_only_its_own_line),
        cmocka_unit_test(settings_may_have_quotation_marks_and_hash_comments),
        cmocka_unit_test(a_button_that_the_file_lacks_takes_no_key_from_it),
        cmocka_unit_test(amending_settings_keeps_the_players_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
