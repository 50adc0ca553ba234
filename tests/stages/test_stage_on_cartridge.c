/* The cartridge beside the desktop, through every way in which a stage unfolds and every late
 * start. The mod beside this file has them all in one short stage, which it lists twice. */
#include "engine/host/machine.h"
#include "game/game.h"
#include "game/play/boss.h"
#include "game/play/phases.h"
#include "game/run.h"
#include "game/scene.h"
#include "game/stages.h"
#include "game/tools/meter/trial.h"
#include "tests/unit.h"

#define MOD SOURCE_DIR "/tests/stages/mod"

enum {
    CYCLES_A_SECOND = 3579545,
    SWEEP_TICKS = 40
};

typedef struct {
    uint64_t last_cycles;
    uint64_t longest_tick; /* in cycles, with the waits for the blank */
    unsigned steps;        /* a bit for each BOSS_... that was seen */
    unsigned phases;       /* that were fought */
    uint8_t last_step;
} sightings;

static bool watch(void *user, msx_machine *msx, uint32_t tick, GError **error) {
    (void)error;
    sightings *seen = user;
    uint64_t now = z80_cycles(msx->z80);
    seen->longest_tick = tick ? MAX(seen->longest_tick, now - seen->last_cycles) : 0;
    seen->last_cycles = now;
    seen->steps |= 1U << boss.step;
    seen->phases += boss.step == BOSS_FIGHTS && seen->last_step != BOSS_FIGHTS;
    seen->last_step = boss.step;
    return true;
}

static trial *load(const char *mod) {
    g_autoptr(GError) error = NULL;
    trial *loaded = trial_new(SOURCE_DIR "/data", mod, &error);
    assert_string_equal(error ? error->message : "", "");
    return loaded;
}

/* Presses RETRY first, so that the start is timed as a player meets it. */
static sightings fly(const trial *loaded, game_setup_state setup, int ticks) {
    setup.invincible = true;
    setup.retry = true;
    g_autoptr(replay) recording = replay_new(&setup);
    replay_append(recording, 0, 1);
    replay_append(recording, BUTTON_RETRY, 1);
    for (int sweep = 0; sweep * SWEEP_TICKS < ticks; sweep++) {
        replay_append(recording, BUTTON_FIRE | (sweep & 2 ? BUTTON_LEFT : BUTTON_RIGHT),
                      SWEEP_TICKS);
    }

    sightings seen = {0};
    meter_options options = {
        .rom = BUILD_DIR "/thetawing.rom", .name = "flight", .watcher = watch, .user = &seen};
    g_autoptr(ledger) book = ledger_new();
    g_autoptr(GError) error = NULL;
    meter_result result;
    trial_play(loaded, &options, recording, book, &result, &error);
    assert_string_equal(error ? error->message : "", "");
    if (result.dropped_frames) {
        fail_msg("a frame is dropped at tick %u", result.first_dropped_tick);
    }
    assert_in_range(seen.longest_tick, 2 * MSX_FRAME_CYCLES, CYCLES_A_SECOND);
    return seen;
}

static void a_rush_a_halt_a_midboss_and_a_boss_keep_in_step(void **state) {
    (void)state;
    g_autoptr(trial) loaded = load(MOD);
    sightings seen = fly(loaded, (game_setup_state){.start = START_RUN}, 1900);
    assert_int_equal(seen.phases, 4);
    assert_true(seen.steps & 1U << BOSS_LEAVES);
    assert_int_equal(scene.current, SCENE_TALLY);
}

static void a_start_at_the_midboss_scrolls_on_after_it(void **state) {
    (void)state;
    g_autoptr(trial) loaded = load(MOD);
    sightings seen = fly(loaded, (game_setup_state){.start = START_RUN, .midboss = 2}, 280);
    assert_int_equal(seen.phases, 1);
    assert_true(seen.steps & 1U << BOSS_LEAVES);
    assert_int_equal(boss.step, BOSS_NONE);
}

static void the_boss_rush_goes_from_one_boss_to_the_next(void **state) {
    (void)state;
    g_autoptr(trial) loaded = load(MOD);
    sightings seen = fly(loaded, (game_setup_state){.start = START_BOSS_RUSH}, 1500);
    assert_int_equal(run.stage, 1);
    assert_in_range(seen.phases, 3, 4);
    assert_false(seen.steps & 1U << BOSS_LEAVES);
}

static void every_stage_of_the_game_starts_late_in_under_a_second(void **state) {
    (void)state;
    g_autoptr(trial) loaded = load(NULL);
    uint64_t longest = 0;
    for (uint8_t number = 0; number < stages_count(); number++) {
        const game_setup_state starts[] = {
            {.start = START_PRACTICE, .stage = number, .row = (uint16_t)(90 + 23 * number)},
            {.start = START_PRACTICE, .stage = number, .midboss = phases_count(number, true)},
            {.start = START_PRACTICE, .stage = number, .phase = phases_count(number, false)}};
        for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
            sightings seen = fly(loaded, starts[i], SWEEP_TICKS);
            assert_true(seen.phases || !(starts[i].midboss || starts[i].phase));
            longest = MAX(longest, seen.longest_tick);
        }
    }
    print_message("the slowest start takes %.2f s\n", (double)longest / CYCLES_A_SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rush_a_halt_a_midboss_and_a_boss_keep_in_step),
        cmocka_unit_test(a_start_at_the_midboss_scrolls_on_after_it),
        cmocka_unit_test(the_boss_rush_goes_from_one_boss_to_the_next),
        cmocka_unit_test(every_stage_of_the_game_starts_late_in_under_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
