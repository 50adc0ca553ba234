/* The arena on the cartridge in openMSX: lockstep, and the border's bars timed from outside. */
#include "engine/aim/analysis/cost.h"
#include "engine/core/video.h"
#include "engine/host/openmsx/lockstep.h"
#include "game/lab/lab.h"
#include "tests/unit.h"

/* What docs/aiming.md promises of aim_at, which chooses the method by number, at any speed. */
#define MOST_AIMING_CYCLES 2000

typedef struct {
    int32_t colour, line, cycle;
} border_change;

typedef struct {
    int first_line, last_line, cycles;
} bar;

static openmsx_process *enter_lab(const char *presses) {
    g_autoptr(GError) error = NULL;
    g_autofree char *procedures = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/tests/lab/border.tcl", &procedures, NULL, NULL));
    g_autofree char *script = g_strdup_printf("set presses {%s}\n%s", presses, procedures);
    openmsx_process *process =
        openmsx_start(&(openmsx_options){.rom = BUILD_DIR "/thetawing.rom"}, script, &error);
    if (!process) {
        fail_msg("%s", error->message);
    }
    return process;
}

static border_change next_change(openmsx_process *process) {
    g_autoptr(GError) error = NULL;
    border_change change = {0};
    if (!openmsx_read(process, &change, sizeof change, &error)) {
        fail_msg("%s", error->message);
    }
    return change;
}

static bar next_bar(openmsx_process *process, int entrant) {
    border_change begin;
    do {
        begin = next_change(process);
    } while (begin.colour != lab_colours[entrant]);
    border_change end = next_change(process);
    assert_int_equal(end.colour, COLOUR_BLACK);
    return (bar){begin.line, end.line, end.cycle - begin.cycle};
}

static void each_bar_lies_beside_the_picture_and_lasts_its_methods_call(void **state) {
    (void)state;
    static const uint8_t methods[] = {AIM_RATIO, AIM_RADAR};
    g_autoptr(openmsx_process) process = enter_lab("l");
    for (int tick = 0; tick < 120; tick++) {
        for (int entrant = 0; entrant < 2; entrant++) {
            bar seen = next_bar(process, entrant);
            const aim_cost *cost = aim_cost_of(methods[entrant]);
            assert_in_range(seen.first_line, 0, SCREEN_HEIGHT - 1);
            assert_in_range(seen.last_line, seen.first_line + 1, SCREEN_HEIGHT - 1);
            assert_in_range(seen.cycles, cost->velocity.mean, MOST_AIMING_CYCLES);
        }
    }
}

static void atan2_fills_the_border_for_whole_frames(void **state) {
    (void)state;
    g_autoptr(openmsx_process) process = enter_lab("l m left left");
    assert_in_range(next_bar(process, 0).cycles, 2 * CARTRIDGE_CYCLES_60HZ,
                    aim_cost_of(AIM_ATAN2)->velocity.worst + MOST_AIMING_CYCLES);
}

static void note_methods(void *context, uint32_t tick) {
    (void)tick;
    bool *flown = context;
    for (int bullet = 0; bullet < LAB_BULLETS; bullet++) {
        flown[lab.settings[LAB_METHOD + bullet % LAB_ENTRANTS]] |= lab.flying[bullet];
    }
}

static void four_methods_keep_in_lockstep_and_drop_no_frame(void **state) {
    (void)state;
    g_autoptr(GError) error = NULL;
    g_autoptr(replay) flight = replay_load(SOURCE_DIR "/tests/replays/lab.twr", NULL);
    assert_non_null(flight);
    bool flown[LAB_NO_METHOD + 1] = {0};
    g_autoptr(cartridge_record) record = lockstep_play(
        &(openmsx_options){.rom = BUILD_DIR "/thetawing.rom"}, flight, note_methods, flown, &error);
    if (!record) {
        fail_msg("%s", error->message);
        return;
    }
    assert_int_equal(record->frames->len, flight->ticks);
    for (guint tick = 0; tick < flight->ticks; tick++) {
        assert_int_equal(cartridge_frame_at(record, tick)->dropped, 0);
        assert_int_equal(cartridge_frame_at(record, tick)->too_fast, 0);
    }
    for (int method = 0; method < AIM_METHOD_COUNT; method++) {
        assert_int_equal(flown[method], method != AIM_ATAN2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bar_lies_beside_the_picture_and_lasts_its_methods_call),
        cmocka_unit_test(atan2_fills_the_border_for_whole_frames),
        cmocka_unit_test(four_methods_keep_in_lockstep_and_drop_no_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
