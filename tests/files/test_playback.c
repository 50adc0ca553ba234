/* Recording and playing back, with the real game. */
#include "engine/host/machine.h"
#include "engine/host/replay/playback.h"
#include "engine/host/replay/recorder.h"
#include "engine/host/store/session.h"
#include "engine/text/progress.h"
#include "game/host/descriptor.h"
#include "game/run.h"
#include "game/scene.h"
#include "tests/support/scratch.h"

#include <zlib.h>

enum {
    TICKS = 4000, /* more than two blocks, and two snapshots */
    PATIENCE = 200000
};

static const game_setup_state a_run = {.seed = 9, .start = START_RUN};

/* What could be seen and heard after each tick of the recording. */
static uint32_t shown[TICKS + 1];
static char *recording;

static uint32_t checksum_of_chips(uint32_t points) {
    uLong sum = crc32(points, machine_vdp.vram, sizeof machine_vdp.vram);
    sum = crc32(sum, machine_vdp.registers, sizeof machine_vdp.registers);
    return (uint32_t)crc32(sum, machine_psg.registers, sizeof machine_psg.registers);
}

static button_mask weave(uint32_t tick) {
    return BUTTON_FIRE | (tick / 70 % 2 ? BUTTON_LEFT : BUTTON_RIGHT);
}

static int record_a_run(void **state) {
    (void)state;
    machine_power_on(&a_run);
    g_autoptr(recorder_state) recorder = recorder_new();
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        recorded_tick played = recorder_play_tick(weave(tick));
        recorder_add(recorder, &played);
        shown[tick + 1] = checksum_of_chips(machine_score());
    }
    g_autoptr(replay) flight = recorder_replay(recorder);
    recording = g_string_free(replay_format(flight), FALSE);
    return 0;
}

static playback_state *open_text(const char *text, GError **error) {
    replay *flight = replay_parse("f", text, strlen(text), error);
    return flight ? playback_new(flight, "f", error) : NULL;
}

static void assert_shows_the_recording(playback_state *playback) {
    while (playback_step(playback)) {
        assert_int_equal(checksum_of_chips(playback_score(playback)),
                         shown[playback_position(playback)]);
    }
    assert_int_equal(playback_position(playback), TICKS);
    const uint32_t places[] = {1, 3601, 1800, 1799, 1801, TICKS - 1, 777};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        playback_seek(playback, places[i]);
        assert_int_equal(checksum_of_chips(playback_score(playback)), shown[places[i]]);
        assert_true(playback_step(playback));
        assert_int_equal(checksum_of_chips(playback_score(playback)), shown[places[i] + 1]);
    }
    playback_seek(playback, UINT32_MAX);
    assert_int_equal(playback_position(playback), TICKS);
}

/* The same buttons lead elsewhere from another seed, as they would under other rules. */
static char *gone_astray(const char *text) {
    return replace_all(text, "seed 9", "seed 10");
}

static void the_buttons_play_and_seek_as_recorded(void **state) {
    (void)state;
    g_autoptr(playback_state) playback = open_text(recording, NULL);
    assert_false(playback_shows_stored(playback));
    assert_shows_the_recording(playback);
}

static void the_stored_picture_and_sound_play_and_seek_as_recorded(void **state) {
    (void)state;
    g_autofree char *text = gone_astray(recording);
    g_autoptr(playback_state) playback = open_text(text, NULL);
    assert_true(playback_shows_stored(playback));
    assert_shows_the_recording(playback);
}

static void a_recording_plays_however_it_was_saved(void **state) {
    (void)state;
    g_auto(GStrv) forms = variations_of(recording);
    for (int i = 0; forms[i]; i++) {
        g_autoptr(playback_state) playback = open_text(forms[i], NULL);
        playback_seek(playback, TICKS);
        assert_int_equal(checksum_of_chips(playback_score(playback)), shown[TICKS]);
        bool in_capitals = !forms[i + 1]; /* which ruins base64 */
        assert_int_equal(playback_replay(playback)->damage != NULL, in_capitals);
    }
}

static void a_damaged_picture_matters_only_when_it_is_needed(void **state) {
    (void)state;
    g_autofree char *cut = g_strndup(recording, strlen(recording) - 200);
    g_autoptr(playback_state) playback = open_text(cut, NULL);
    assert_contains(playback_replay(playback)->damage, "damaged");
    assert_false(playback_shows_stored(playback));

    g_autofree char *text = gone_astray(cut);
    g_autoptr(GError) error = NULL;
    assert_null(open_text(text, &error));
    assert_contains(error->message, "the buttons do not give the recorded result");
}

static void a_block_that_ends_early_is_refused_before_anything_is_shown(void **state) {
    (void)state;
    g_autofree char *text = gone_astray(recording);
    replay *flight = replay_parse("f", text, strlen(text), NULL);
    GBytes **last = &g_array_index(flight->blocks, replay_block, flight->blocks->len - 1).packed;
    g_autoptr(GBytes) whole = *last;
    *last = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) - 20);
    g_autoptr(GError) error = NULL;
    assert_null(playback_new(flight, "f", &error));
    assert_contains(error->message, "the stored picture and sound are damaged");
}

static void only_the_blocks_that_will_be_shown_are_checked(void **state) {
    (void)state;
    for (guint astray = 0; astray < 2; astray++) {
        replay *flight = replay_parse("f", recording, strlen(recording), NULL);
        g_array_index(flight->blocks, replay_block, astray).trail++;
        g_autoptr(playback_state) playback = playback_new_until(flight, 10, "f", NULL);
        assert_int_equal(playback_shows_stored(playback), astray == 0);
        assert_true(playback_seek(playback, TICKS));
        assert_int_equal(checksum_of_chips(playback_score(playback)), shown[10]);
    }
}

static void only_the_blocks_that_will_be_shown_are_read(void **state) {
    (void)state;
    g_autofree char *text = gone_astray(recording);
    scratch_write("astray.twr", text);
    for (uint32_t until = BLOCK_TICKS; until <= BLOCK_TICKS + 1; until++) {
        replay *flight = replay_load_until(scratch_path("astray.twr"), until, NULL);
        assert_int_equal(flight->blocks->len, until == BLOCK_TICKS ? 1 : 2);
        g_autoptr(playback_state) playback = playback_new_until(flight, until, "f", NULL);
        playback_seek(playback, TICKS);
        assert_int_equal(checksum_of_chips(playback_score(playback)), shown[until]);
    }
}

static bool cancel_when(void *unwanted, const char *doing, double share) {
    assert_true(share >= 0 && share <= 1);
    return !g_str_equal(doing, unwanted) || share < 0.25;
}

static void each_step_of_opening_can_be_cancelled(void **state) {
    (void)state;
    g_autofree char *astray = gone_astray(recording);
    const char *steps[] = {"Reading the replay", "Checking the replay",
                           "Checking the stored picture"};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        progress_watch((progress_watcher){.show = cancel_when, .context = (void *)steps[i]});
        g_autoptr(GError) error = NULL;
        playback_state *playback = open_text(astray, &error);
        progress_watch((progress_watcher){0});
        assert_null(playback);
        assert_int_equal(error->domain, PROGRESS_ERROR);
    }
}

/* The checksum was worked out by a separate decoder, written from docs/replays.md. */
static void the_version_1_sample_shows_its_stored_picture_sound_and_score(void **state) {
    (void)state;
    replay *flight = replay_load(SOURCE_DIR "/tests/files/samples/recorded-1.twr", NULL);
    assert_non_null(flight);
    SETUP_OF(flight)->seed++; /* in case today's rules are still the sample's */
    g_autoptr(playback_state) playback = playback_new(flight, "f", NULL);
    assert_non_null(playback);
    assert_true(playback_shows_stored(playback));
    uint32_t sum = 0;
    while (playback_step(playback)) {
        sum = checksum_of_chips(sum ^ playback_score(playback));
    }
    assert_int_equal(sum, 0x8F9AE07A);
}

static uint32_t assert_plays_by_its_buttons(const char *path) {
    g_autoptr(playback_state) playback = playback_open(path, NULL);
    assert_non_null(playback);
    assert_false(playback_shows_stored(playback));
    playback_seek(playback, UINT32_MAX);
    return playback_score(playback);
}

/* Taps fire, which starts a run from the title, takes every continue and accepts the initials. */
static void play_until_restart(session_state *session) {
    uint8_t restarts = game_restarts;
    for (uint32_t tick = 0; game_restarts == restarts; tick++) {
        assert_true(tick < PATIENCE);
        session_tick(session, (button_mask)(tick % 8 ? weave(tick) : 0));
    }
}

static void a_session_keeps_each_run_and_its_high_score(void **state) {
    (void)state;
    scratch_write("scores.txt", "thetawing scores 1\n9000000 TOP cleared normal\n");
    g_autoptr(store_state) store = store_open(scratch_path(""));
    session_state *session = session_begin(store, &(game_setup_state){0}, NULL, NULL);
    assert_memory_equal(high_scores.entries[0].initials, "TOP", INITIALS_LENGTH);
    high_scores.entries[HIGH_SCORE_COUNT - 1].points = score_from_number(0); /* any hit beats it */
    play_until_restart(session);
    assert_int_equal(game_setup.start, START_RUN);
    play_until_restart(session);
    assert_int_not_equal(high_scores.newest, 0);
    high_score earned = high_scores.entries[high_scores.newest - 1];
    assert_true(session_end(session, NULL));

    g_autoptr(GPtrArray) runs = store_list_runs(store);
    assert_int_equal(runs->len, 1);
    const stored_run *entry = runs->pdata[0];
    assert_int_equal(entry->place, 2);
    assert_int_equal(assert_plays_by_its_buttons(entry->path), score_to_number(&earned.points));
    assert_memory_equal(&high_scores.entries[high_scores.newest - 1], &earned, sizeof earned);
    assert_null(store_take_notice(store));
}

static void leaving_before_the_initials_keeps_the_score_unsigned(void **state) {
    (void)state;
    const uint8_t scenes[] = {SCENE_CARD,      SCENE_STAGE,  SCENE_TALLY,
                              SCENE_GAME_OVER, SCENE_ENDING, SCENE_INITIALS};
    g_autoptr(store_state) store = store_open(scratch_path(""));
    for (uint32_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        session_state *session =
            session_begin(store, &(game_setup_state){.start = START_RUN}, NULL, NULL);
        run.points = score_from_number(900000 + i);
        scene_change(scenes[i]);
        session_tick(session, 0);
        machine_power_on(&(game_setup_state){0}); /* as when a replay is being watched */
        assert_true(session_end(session, NULL));
        store_wait(store);

        session = session_begin(store, &(game_setup_state){0}, NULL, NULL);
        assert_int_equal(score_to_number(&high_scores.entries[0].points), 900000 + i);
        assert_memory_equal(high_scores.entries[0].initials, "---", INITIALS_LENGTH);
        assert_true(session_end(session, NULL));
    }
}

static void leaving_adds_no_score_that_is_unranked_or_was_entered(void **state) {
    (void)state;
    g_autoptr(store_state) store = store_open(scratch_path(""));
    const game_setup_state setups[] = {
        {.start = START_PRACTICE}, {.start = START_RUN, .invincible = true}, {.start = START_RUN}};
    for (uint32_t i = 0; i < G_N_ELEMENTS(setups); i++) {
        session_state *session = session_begin(store, &setups[i], NULL, NULL);
        run.points = score_from_number(900000 - i);
        session_tick(session, 0);
        if (!run.unranked) {
            session_tick(session, BUTTON_PAUSE | BUTTON_RETRY);
        }
        assert_true(session_end(session, NULL));
    }
    high_score table[HIGH_SCORE_TOTAL] = {0};
    store_load_scores(store, table);
    assert_int_equal(score_to_number(&table[0].points), 899998);
    assert_int_equal(score_to_number(&table[1].points), 0);
}

static void a_whole_session_is_recorded_from_the_title_on(void **state) {
    (void)state;
    g_autoptr(store_state) store = store_open(scratch_path(""));
    session_state *session =
        session_begin(store, &(game_setup_state){0}, scratch_path("all.twr"), NULL);
    play_until_restart(session);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        session_tick(session, weave(tick));
    }
    uint32_t hash = machine_state_hash();
    assert_true(session_end(session, NULL));
    assert_plays_by_its_buttons(scratch_path("all.twr"));
    assert_int_equal(machine_state_hash(), hash);
}

static void a_run_goes_on_whole_after_it_was_stored_and_watched(void **state) {
    (void)state;
    g_autoptr(store_state) store = store_open(scratch_path(""));
    g_autofree void *snapshot = g_malloc(machine_snapshot_size());
    session_state *session = session_begin(store, &a_run, NULL, NULL);
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        session_tick(session, weave(tick));
        if (tick == 1000) {
            session_store_run(session);
            g_autoptr(GPtrArray) runs = store_list_runs(store);
            assert_true(store_save_run(store, runs->pdata[0]));
            machine_save(snapshot);
            g_autofree char *text = gone_astray(recording);
            playback_free(open_text(text, NULL));
            machine_restore(snapshot);
        }
    }
    assert_true(session_end(session, NULL));
    g_autoptr(GPtrArray) runs = store_list_runs(store);
    assert_int_equal(runs->len, 1);
    g_autoptr(playback_state) playback = playback_open(((stored_run *)runs->pdata[0])->path, NULL);
    assert_false(playback_shows_stored(playback));
    assert_shows_the_recording(playback);
}

static void a_recording_that_cannot_be_written_is_refused_before_play(void **state) {
    (void)state;
    g_autoptr(store_state) store = store_open(scratch_path(""));
    g_autoptr(GError) error = NULL;
    assert_null(session_begin(store, &a_run, scratch_path("absent/a.twr"), &error));
    assert_contains(error->message, "absent/a.twr: No such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buttons_play_and_seek_as_recorded),
        cmocka_unit_test(the_stored_picture_and_sound_play_and_seek_as_recorded),
        cmocka_unit_test(a_recording_plays_however_it_was_saved),
        cmocka_unit_test(a_damaged_picture_matters_only_when_it_is_needed),
        cmocka_unit_test(a_block_that_ends_early_is_refused_before_anything_is_shown),
        cmocka_unit_test(only_the_blocks_that_will_be_shown_are_checked),
        scratch_test(only_the_blocks_that_will_be_shown_are_read),
        cmocka_unit_test(each_step_of_opening_can_be_cancelled),
        cmocka_unit_test(the_version_1_sample_shows_its_stored_picture_sound_and_score),
        scratch_test(a_session_keeps_each_run_and_its_high_score),
        scratch_test(leaving_before_the_initials_keeps_the_score_unsigned),
        scratch_test(leaving_adds_no_score_that_is_unranked_or_was_entered),
        scratch_test(a_whole_session_is_recorded_from_the_title_on),
        scratch_test(a_run_goes_on_whole_after_it_was_stored_and_watched),
        scratch_test(a_recording_that_cannot_be_written_is_refused_before_play),
    };
    return cmocka_run_group_tests(tests, record_a_run, NULL);
}
