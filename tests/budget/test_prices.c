/* Seeded random stages on the cartridge: no frame is dropped, and no work costs more than its
 * price. After a failure, `meter --random N` plays the same stages and leaves them to look into. */
#include "game/host/descriptor.h"
#include "game/play/actors.h"
#include "game/tools/meter/random_stage.h"
#include "game/tools/meter/trial.h"
#include "tests/support/scratch.h"

#include <string.h>

#define ROM BUILD_DIR "/thetawing.rom"
#define DATA SOURCE_DIR "/data"

enum {
    STAGES = 4,
    STORM_TICKS = 1500,
    DEMO_TICKS = 300
};

static meter_result must_play(const trial *run, const meter_options *options,
                              const replay *recording, ledger *book) {
    g_autoptr(GError) error = NULL;
    meter_result result;
    if (!trial_play(run, options, recording, book, &result, &error)) {
        fail_msg("%s", error->message);
    }
    return result;
}

static void assert_keeps_time(const trial *run, const char *name, const replay *recording,
                              ledger *book) {
    meter_result result =
        must_play(run, &(meter_options){.rom = ROM, .name = name}, recording, book);
    if (result.dropped_frames) {
        fail_msg("%s: a frame was dropped at tick %u", name, result.first_dropped_tick);
    }
    if (result.overdrafts) {
        fail_msg("%s: the budget was overdrawn at tick %u", name, result.first_overdraft_tick);
    }
}

static replay *storm(uint32_t ticks) {
    replay *recording = replay_new(&(game_setup_state){.start = START_STORM});
    replay_append(recording, 0, ticks / 2);
    replay_append(recording, BUTTON_UP, ticks / 2);
    return recording;
}

static void every_price_covers_its_work_and_no_frame_is_dropped(void **state G_GNUC_UNUSED) {
    g_autoptr(GError) error = NULL;
    assert_true(random_stages_write(scratch_path("mod"), 0, STAGES, NULL));
    g_autoptr(trial) run = trial_new(DATA, scratch_path("mod"), &error);
    assert_string_equal(error ? error->message : "", "");
    g_autoptr(ledger) book = ledger_new();
    for (int stage_number = 0; stage_number < STAGES; stage_number++) {
        for (int flight = 0; flight < RANDOM_STAGE_FLIGHTS; flight++) {
            g_autoptr(replay) recording = random_stage_flight(0, stage_number, flight);
            g_autofree char *name = g_strdup_printf("seed%d-%d", stage_number, flight);
            assert_keeps_time(run, name, recording, book);
        }
    }
    g_autoptr(replay) in_storm = storm(STORM_TICKS);
    assert_keeps_time(run, "storm", in_storm, book);
    g_autoptr(replay) demo = replay_new(&(game_setup_state){.start = START_DEMO});
    replay_append(demo, 0, DEMO_TICKS);
    assert_keeps_time(run, "demo", demo, book);

    g_autofree char *too_low = ledger_describe(book, &built_prices, true);
    if (*too_low) {
        fail_msg("\n%s", too_low);
    }
    for (int price = 0; price < PRICE_TOTAL; price++) {
        if (!ledger_find(book, &built_prices, price).times) {
            fail_msg("no random stage pays PRICE_%s, so it is not measured", price_names[price]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_price_covers_its_work_and_no_frame_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
