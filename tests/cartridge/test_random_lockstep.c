/* A sample of tests/watch/test_random_input.c's flights, on the cartridge. */
#include "tests/cartridge/support.h"

#include "engine/host/machine.h"
#include "game/lab/lab.h"
#include "game/scene.h"
#include "tests/watch/random_flight.h"

#include <string.h>

/* These take in every way to start, and every stage. */
static const uint32_t seeds[] = {0, 1, 3, 5, 6, 7, 9, 11, 23};

enum {
    TICKS = 2000,
    INTO_THE_FIGHT = 600
};

/* The lab lets atan2 take its three frames, to show what it costs. */
static void note_lab_atan2(void *slow_ticks, uint32_t tick) {
    if (scene.current == SCENE_LAB && memchr(&lab.settings[LAB_METHOD], AIM_ATAN2, LAB_ENTRANTS)) {
        g_array_append_val(slow_ticks, tick);
    }
}

static void assert_runs(const replay *flight) {
    g_autoptr(GArray) slow_ticks = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GError) error = NULL;
    /* Kept, so that `thetawing profile` can look into a failure. */
    assert_true(replay_save(flight, BUILD_DIR "/tests/cartridge/last_random.twr", NULL));
    g_autoptr(cartridge_record) record =
        lockstep_play(&(openmsx_options){.rom = ROM}, flight, note_lab_atan2, slow_ticks, &error);
    for (guint i = 0; record && i < slow_ticks->len; i++) {
        uint32_t tick = g_array_index(slow_ticks, uint32_t, i);
        g_array_index(record->frames, cartridge_frame, tick).dropped = 0;
    }
    if (!record || !profile_check(record, &error)) {
        fail_msg("%s", error->message);
    }
}

static void random_input_runs_in_lockstep_with_no_dropped_frame(void **state) {
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autoptr(replay) flight = random_flight(seeds[i], TICKS, EVERY_BUTTON);
        assert_runs(flight);
    }
}

/* Chance does not get that far, so a winning replay flies the way there. */
static void so_does_random_input_in_a_boss_fight(void **state) {
    (void)state;
    g_autoptr(replay) winner = load_replay("hard");
    g_autoptr(replay) chance = random_flight(0, TICKS, (button_mask)~BUTTON_QUIT);
    g_autoptr(replay) flight = replay_new(&winner->setup);
    machine_power_on(&winner->setup);
    for (int boss_ticks = 0; boss_ticks < INTO_THE_FIGHT;
         boss_ticks += scene.current == SCENE_BOSS) {
        assert_true(flight->ticks < winner->ticks);
        button_mask down = replay_buttons(winner, flight->ticks);
        machine_tick(down);
        replay_append(flight, down, 1);
    }
    for (uint32_t tick = 0; tick < chance->ticks; tick++) {
        replay_append(flight, replay_buttons(chance, tick), 1);
    }
    assert_runs(flight);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_input_runs_in_lockstep_with_no_dropped_frame),
        cmocka_unit_test(so_does_random_input_in_a_boss_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
