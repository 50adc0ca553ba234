/* Tries, clears and best scores: counted from play, and kept in the player's folder. */
#include "engine/host/machine.h"
#include "engine/host/store/session.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/enemies.h"
#include "game/play/player.h"
#include "game/play/reward.h"
#include "game/rules.h"
#include "game/run.h"
#include "tests/support/scratch.h"
#include "tests/unit.h"

#define FIRST_PHASE "normal-1-boss-1"

enum {
    PATIENCE = 20000,
    BONUS = PHASE_BONUS_THOUSANDS * 1000
};

static const game_setup_state first_phase = {.start = START_PRACTICE, .phase = 1};

static void tick_safely(session_state *session, button_mask down) {
    player.safe_ticks = 2;
    session_tick(session, down);
}

static void await_the_fight(session_state *session) {
    for (int tick = 0; boss.step != BOSS_FIGHTS; tick++) {
        assert_true(tick < PATIENCE);
        tick_safely(session, 0);
    }
    tick_safely(session, 0);
}

/* Returns the points that it won. */
static uint32_t win_the_phase(session_state *session) {
    uint32_t before = machine_score() + 10U * reward.owed;
    for (int tick = 0; run.boss_phase == PHASE_BEGUN; tick++) {
        assert_true(tick < PATIENCE);
        for (uint8_t slot = FIRST_ENEMY; slot < (uint8_t)ENEMY_SLOTS; slot++) {
            if (actors[slot].traits.flags & ACTOR_TARGET) {
                enemies_hurt(slot, UINT8_MAX);
            }
        }
        tick_safely(session, 0);
    }
    return machine_score() + 10U * reward.owed - before;
}

static void assert_stored(const char *key, uint32_t tries, uint32_t clears, uint32_t best) {
    g_autoptr(store_state) store = store_open(scratch_path(""));
    g_autoptr(GTree) records = store_load_practice(store);
    trial_record record = practice_find(records, key);
    assert_int_equal(record.tries, tries);
    assert_int_equal(record.clears, clears);
    assert_int_equal(record.best, best);
    g_free(store_take_notice(store));
}

static void a_retry_a_bombed_win_and_a_clean_win_are_three_tries_and_a_clear(void **state) {
    (void)state;
    g_autoptr(store_state) store = store_open(scratch_path(""));
    session_state *session = session_begin(store, &first_phase, NULL, NULL);
    await_the_fight(session);
    session_tick(session, BUTTON_RETRY);

    await_the_fight(session);
    uint32_t clean = win_the_phase(session);
    assert_true(clean > BONUS);
    session_tick(session, BUTTON_RETRY);

    await_the_fight(session);
    tick_safely(session, BUTTON_BOMB);
    assert_true(win_the_phase(session) <= clean - BONUS);
    assert_int_equal(session_record(session, FIRST_PHASE).tries, 3);
    assert_true(session_end(session, NULL));
    store_wait(store);
    assert_stored(FIRST_PHASE, 3, 1, clean);
    assert_stored("hard-1-boss-1", 0, 0, 0);
}

static void an_invincible_ship_sets_no_record(void **state) {
    (void)state;
    g_autoptr(store_state) store = store_open(scratch_path(""));
    game_setup_state setup = first_phase;
    setup.invincible = true;
    session_state *session = session_begin(store, &setup, NULL, NULL);
    await_the_fight(session);
    win_the_phase(session);
    assert_true(session_end(session, NULL));
    store_wait(store);
    assert_stored(FIRST_PHASE, 0, 0, 0);
}

static void add(const trial_record *gain) {
    g_autoptr(store_state) store = store_open(scratch_path(""));
    store_add_practice(store, gain);
    store_wait(store);
    g_free(store_take_notice(store));
}

static void the_version_1_sample_is_added_to(void **state) {
    (void)state;
    g_autofree char *sample = NULL;
    assert_true(
        g_file_get_contents(SOURCE_DIR "/tests/files/samples/practice-1.txt", &sample, NULL, NULL));
    scratch_write("practice.txt", sample);
    add(&(trial_record){"normal-1-boss-2", 1, 1, 500});
    assert_stored("normal-1-boss-2", 42, 8, 86500);
    assert_stored("hard-2-midboss-1", 3, 0, 0);
}

static void a_damaged_file_is_kept_and_its_good_lines_count_once(void **state) {
    (void)state;
    const char *text = "\xEF\xBB\xBFThetaWing Practice 1\r\nEASY-1-BOSS-1 5 2 90\r\nx many\r\n";
    scratch_write("practice.txt", text);
    add(&(trial_record){"easy-1-boss-1", 1, 0, 100});
    add(&(trial_record){"easy-1-boss-1", 1, 1, 50});
    assert_stored("easy-1-boss-1", 7, 3, 100);
    assert_string_equal(scratch_read("practice.txt"), text);

    g_autoptr(store_state) store = store_open(scratch_path(""));
    g_tree_unref(store_load_practice(store));
    g_autofree char *notice = store_take_notice(store);
    assert_contains(notice, "practice.txt:3: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_retry_a_bombed_win_and_a_clean_win_are_three_tries_and_a_clear),
        scratch_test(an_invincible_ship_sets_no_record),
        scratch_test(the_version_1_sample_is_added_to),
        scratch_test(a_damaged_file_is_kept_and_its_good_lines_count_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
