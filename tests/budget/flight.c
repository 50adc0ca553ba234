#include "tests/budget/flight.h"

#include "game/tools/meter/test_mod.h"

trial *flight_load_mod(void) {
    g_autoptr(GError) error = NULL;
    trial *run = trial_new(SOURCE_DIR "/data", FLIGHT_MOD, &error);
    assert_string_equal(error ? error->message : "", "");
    return run;
}

trial *flight_load_stage(const char *waves) {
    assert_true(test_mod_write(FLIGHT_MOD, (const char *[]){waves, NULL}, NULL));
    return flight_load_mod();
}

void assert_keeps_time(const trial *run, meter_options options, const replay *recording,
                       ledger *book) {
    g_autoptr(GError) error = NULL;
    meter_result result;
    options.rom = BUILD_DIR "/thetawing.rom";
    if (!trial_play(run, &options, recording, book, &result, &error)) {
        fail_msg("%s", error->message);
    }
    if (result.dropped_frames) {
        fail_msg("%s: a frame was dropped at tick %u", options.name, result.first_dropped_tick);
    }
    if (result.overdrafts) {
        fail_msg("%s: the budget was overdrawn at tick %u", options.name,
                 result.first_overdraft_tick);
    }
}

void assert_in_lockstep(const replay *recording) {
    const char *path = scratch_path("flight.twr");
    assert_true(replay_save(recording, path, NULL));
    g_autofree char *line =
        g_strdup_printf("'%s/thetawing' lockstep '%s' --mod '%s'", BUILD_DIR, path, FLIGHT_MOD);
    g_autofree char *output = NULL;
    g_autofree char *errors = NULL;
    if (run_command(line, &output, &errors) != 0) {
        fail_msg("%s%s", output, errors);
    }
}
