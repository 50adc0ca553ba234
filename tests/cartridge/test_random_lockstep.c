/* A sample of tests/watch/test_random_input.c's flights, on the cartridge. */
#include "tests/cartridge/support.h"

#include "tests/watch/random_flight.h"

/* These take in every way to start, and every stage. */
static const uint32_t seeds[] = {0, 1, 3, 5, 6, 7, 9, 11, 23};

#define TICKS 2000

static void random_input_runs_in_lockstep_with_no_dropped_frame(void **state) {
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autoptr(replay) flight = random_flight(seeds[i], TICKS, EVERY_BUTTON);
        /* Kept, so that `thetawing profile` can look into a failure. */
        assert_true(replay_save(flight, BUILD_DIR "/tests/cartridge/last_random.twr", NULL));
        g_autoptr(cartridge_record) record =
            assert_lockstep(&(openmsx_options){.rom = ROM}, flight, NULL, NULL);
        assert_int_equal(record->frames->len, TICKS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_runs_in_lockstep_with_no_dropped_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
