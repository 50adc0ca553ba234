/* The bullet counts that the cartridge holds without dropping a frame. */
#include "tests/cartridge/support.h"

#include "engine/core/field/field.h"
#include "engine/host/machine.h"
#include "game/game.h"
#include "game/host/descriptor.h"
#include "game/play/player.h"
#include "tests/watch/random_flight.h"

#include <string.h>

enum {
    RISE_TICKS = 20 * TICKS_PER_SECOND,
    HOLD_TICKS = 30 * TICKS_PER_SECOND,
    GOAL = 256,
    LIMIT = FIELD_LOOKS * FIELD_LOOK_LIMIT,
    LEAST_SEEN = 232,
    TONE_REGISTERS = 6,
    SPRITE_TABLE_STEP = 0x80,
    RANDOM_FLIGHTS = 2,
    STEERING = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_SLOW
};

typedef struct {
    int least_seen;
    int notes;
    int pictures;
    uint8_t last_picture;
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

static void assert_ship_is_drawn_where_it_is(void) {
    const sprite_entry *ship =
        (const void *)&machine_vdp
            .vram[machine_vdp.registers[VDP_SPRITE_TABLE] * SPRITE_TABLE_STEP];
    assert_int_equal(ship->x + SPRITE_CENTRE, PIXEL(player.mover.x));
    assert_int_equal(ship->y + 1 + SPRITE_CENTRE, PIXEL(player.mover.y));
}

static void watch_storm(void *context, uint32_t tick) {
    storm_watch *watch = context;
    if (tick >= RISE_TICKS) {
        assert_ship_is_drawn_where_it_is();
        assert_int_equal(bullet_count, UINT8_MAX);
        watch->pictures += field.pictures != watch->last_picture;
        watch->least_seen = MIN(watch->least_seen, count_bullets_in_name_table());
        watch->notes += memcmp(watch->tones, machine_psg.registers, TONE_REGISTERS) != 0;
        memcpy(watch->tones, machine_psg.registers, TONE_REGISTERS);
    }
    watch->last_picture = field.pictures;
}

/* The counts are those that the profiler reads from the cartridge. */
static void assert_storm_holds(const replay *flight) {
    storm_watch watch = {.least_seen = LIMIT};
    g_autoptr(cartridge_record) record =
        assert_lockstep(&(openmsx_options){.rom = ROM}, flight, watch_storm, &watch);
    assert_int_equal(record->frames->len, RISE_TICKS + HOLD_TICKS);
    assert_in_range(cartridge_frame_at(record, 0)->bullets, 0, 1);
    guint least = LIMIT;
    for (guint tick = RISE_TICKS; tick < record->frames->len; tick++) {
        least = MIN(least, cartridge_frame_at(record, tick)->bullets);
    }
    print_message("at least %u bullets, and %d apart on screen\n", least, watch.least_seen);
    assert_in_range(least, GOAL, LIMIT);
    assert_in_range(watch.least_seen, LEAST_SEEN, LIMIT);
    assert_int_equal(watch.pictures, HOLD_TICKS / FIELD_PICTURE_TICKS);
    assert_in_range(watch.notes, HOLD_TICKS / TICKS_PER_SECOND, HOLD_TICKS);
}

static void the_storm_holds_256_bullets_for_30_seconds_with_music(void **state) {
    (void)state;
    g_autoptr(replay) flight = load_replay("storm");
    assert_storm_holds(flight);
}

/* A ship among the bullets costs more than one that keeps clear. */
static void it_does_so_wherever_the_ship_flies(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < RANDOM_FLIGHTS; seed++) {
        g_autoptr(replay) flight = random_flight(seed, RISE_TICKS + HOLD_TICKS, STEERING);
        *SETUP_OF(flight) = (game_setup_state){.start = START_STORM};
        assert_storm_holds(flight);
    }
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
        cmocka_unit_test(the_storm_holds_256_bullets_for_30_seconds_with_music),
        cmocka_unit_test(it_does_so_wherever_the_ship_flies),
        cmocka_unit_test(the_storm_counts_the_frames_that_plain_c_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
