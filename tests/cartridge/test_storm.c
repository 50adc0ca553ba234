/* The bullet counts that the cartridge holds without dropping a frame. */
#include "tests/cartridge/support.h"

#include "engine/core/field/field.h"
#include "engine/host/machine.h"
#include "game/game.h"

#include <string.h>

enum {
    RISE_TICKS = 20 * TICKS_PER_SECOND,
    HOLD_TICKS = 30 * TICKS_PER_SECOND,
    GOAL = 300,
    LIMIT = FIELD_LOOKS * FIELD_LOOK_LIMIT,
    LEAST_SEEN = 256,
    TONE_REGISTERS = 6
};

typedef struct {
    int least_seen;
    int notes;
    uint8_t tones[TONE_REGISTERS];
} storm_watch;

/* Two bullets in one quarter of a cell look like one. */
static int count_bullets_in_name_table(void) {
    const uint8_t *names = &machine_vdp.vram[VRAM_NAMES];
    int count = 0;
    for (int cell = 0; cell < SCREEN_ROWS * SCREEN_COLUMNS; cell++) {
        count +=
            names[cell] < FIELD_BEAM_TILES ? __builtin_popcount(names[cell] & FIELD_QUARTERS) : 0;
    }
    return count;
}

static void watch_storm(void *context, uint32_t tick) {
    storm_watch *watch = context;
    if (tick >= RISE_TICKS) {
        watch->least_seen = MIN(watch->least_seen, count_bullets_in_name_table());
        watch->notes += memcmp(watch->tones, machine_psg.registers, TONE_REGISTERS) != 0;
        memcpy(watch->tones, machine_psg.registers, TONE_REGISTERS);
    }
}

static void the_storm_holds_300_bullets_for_30_seconds_with_music(void **state) {
    (void)state;
    storm_watch watch = {.least_seen = LIMIT};
    g_autoptr(replay) flight = load_replay("storm");
    g_autoptr(cartridge_record) record =
        assert_lockstep(&(openmsx_options){.rom = ROM}, flight, watch_storm, &watch);
    assert_true(record->frames->len >= RISE_TICKS + HOLD_TICKS);
    assert_in_range(cartridge_frame_at(record, 0)->bullets, 0, 1);
    for (guint tick = RISE_TICKS; tick < record->frames->len; tick++) {
        assert_in_range(cartridge_frame_at(record, tick)->bullets, GOAL, LIMIT);
    }
    print_message("at least %d of them are apart on screen\n", watch.least_seen);
    assert_in_range(watch.least_seen, LEAST_SEEN, LIMIT);
    assert_in_range(watch.notes, HOLD_TICKS / TICKS_PER_SECOND, HOLD_TICKS);
}

static bool note_count(void *count, const cartridge_record *record, const uint8_t *bytes,
                       GError **error) {
    (void)record;
    (void)error;
    *(unsigned *)count = bytes[0] | (unsigned)bytes[1] << 8;
    return true;
}

/* The plain C twins are too slow for the storm, which lets its own counter be checked. */
static void the_storm_counts_the_frames_that_plain_c_drops(void **state) {
    (void)state;
    unsigned counted = 0;
    g_autoptr(replay) flight = replay_new(&(game_setup_state){.start = START_STORM});
    replay_append(flight, 0, RISE_TICKS / 2);
    const cartridge_options options = {
        .openmsx.rom = PLAIN_ROM,
        .blocks = &(cartridge_block){DEVICE_RAM, "hw_dropped_frames", sizeof(uint16_t)},
        .block_count = 1,
        .watcher = note_count,
        .context = &counted,
    };
    g_autoptr(cartridge_record) record = cartridge_play(&options, flight, NULL);
    assert_non_null(record);
    unsigned late_ticks = 0;
    for (guint tick = 0; tick < flight->ticks; tick++) {
        late_ticks += cartridge_frame_at(record, tick)->dropped != 0;
    }
    assert_int_not_equal(counted, 0);
    assert_int_equal(counted, late_ticks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_storm_holds_300_bullets_for_30_seconds_with_music),
        cmocka_unit_test(the_storm_counts_the_frames_that_plain_c_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
