/* The one ROM, in lockstep on every kind of MSX. */
#include "tests/cartridge/support.h"

#include "game/game.h"
#include "game/scene.h"

/* As a flash cartridge's menu might: sets the MSX2's timing register as the cartridge starts. */
#define LEAVE_TIMING(value) "debug set_watchpoint write_mem 0x6800 {} {vdpreg 9 " #value "}\n"
#define Z80_AT(hertz) "set z80_freq_locked off; set z80_freq " #hertz "\n"
#define PLUG(first, second) "plug joyporta " first "; plug joyportb " second "\n"

enum {
    MSX2_TIMING_REGISTER = 9,
    MSX2_TIMING_50HZ = 0x02
};

typedef struct {
    const char *name;
    openmsx_options openmsx;
    bool is_50hz;
} machine_case;

static machine_case machines[] = {
    {"msx1_at_60_hz", {0}, false},
    {"msx1_at_50_hz", {.machine = MACHINE("C-BIOS_MSX1_EU")}, true},
    {"msx1_at_50_hz_with_a_60_hz_bios", {.machine = MACHINE("wrong_bios")}, true},
    {"msx2_at_60_hz", {.machine = MACHINE("C-BIOS_MSX2_JP")}, false},
    {"msx2_at_50_hz", {.machine = MACHINE("C-BIOS_MSX2_EU")}, true},
    {"msx2_left_at_60_hz",
     {.machine = MACHINE("C-BIOS_MSX2_EU"), .prepare = LEAVE_TIMING(0x00)},
     false},
    {"msx2_left_at_50_hz_with_212_lines",
     {.machine = MACHINE("C-BIOS_MSX2_JP"), .prepare = LEAVE_TIMING(0x82)},
     true},
    {"msx2_plus", {.machine = MACHINE("C-BIOS_MSX2+_JP")}, false},
    {"second_cartridge_slot", {.second_slot = true}, false},
    {"mouse_and_trackball", {.prepare = PLUG("mouse", "trackball")}, false},
    {"touch_pad_and_paddle", {.prepare = PLUG("touchpad", "paddle")}, false},
    {"arkanoid_pad_and_dongle", {.prepare = PLUG("arkanoidpad", "magic-key")}, false},
    {"ram_of_16_kb", {.machine = MACHINE("ram_16k")}, false},
    {"ram_full_of_junk", {.machine = MACHINE("junk_ram")}, false},
    {"cartridge_in_an_expanded_slot", {.machine = MACHINE("expanded_cartridge")}, false},
    {"ram_in_an_expanded_slot", {.machine = MACHINE("expanded_ram")}, false},
    {"cartridge_and_ram_in_one_expanded_slot", {.machine = MACHINE("shared_slot")}, false},
    {"toshiba_video_chip", {.machine = MACHINE("toshiba")}, false},
};

static void tap(replay *flight, button_mask button) {
    replay_append(flight, 0, 20);
    replay_append(flight, button, 2);
}

/* From the title through the lab and the storm, and into the first stage. */
static replay *tour(void) {
    replay *flight = replay_new(&(game_setup_state){0});
    tap(flight, BUTTON_LAB);
    append_weaving(flight, 0, 180);
    tap(flight, BUTTON_QUIT);
    tap(flight, BUTTON_STORM);
    append_weaving(flight, 0, 360);
    tap(flight, BUTTON_QUIT);
    for (int i = 0; i < 5; i++) {
        tap(flight, BUTTON_FIRE);
    }
    append_weaving(flight, BUTTON_FIRE, 360);
    append_weaving(flight, BUTTON_FIRE | BUTTON_TRIGGER_A, 180);
    tap(flight, BUTTON_PAUSE);
    return flight;
}

static void note_scene(void *context, uint32_t tick) {
    (void)tick;
    *(unsigned *)context |= 1U << scene.current;
}

static void the_tour_runs_in_lockstep(void **state) {
    machine_case *machine = *state;
    const unsigned expected =
        1 << SCENE_TITLE | 1 << SCENE_LAB | 1 << SCENE_STORM | 1 << SCENE_CARD | 1 << SCENE_STAGE;
    unsigned seen = 0;
    machine->openmsx.rom = ROM;
    g_autoptr(replay) flight = tour();
    g_autoptr(cartridge_record) record =
        assert_lockstep(&machine->openmsx, flight, note_scene, &seen);
    assert_int_equal(seen & expected, expected);
    assert_int_equal(record->is_50hz, machine->is_50hz);
    assert_string_equal(record->mapper, "ASCII8"); /* guessed: no option names it */
}

/* Z stays down in openMSX, so each sweep up and to the right also reads as X. */
static void firing_with_z_on_the_move_drops_no_bomb(void **state) {
    (void)state;
    g_autoptr(replay) flight = replay_new(&(game_setup_state){.start = START_STORM});
    append_weaving(flight, BUTTON_FIRE | BUTTON_SLOW, 180);
    const openmsx_options openmsx = {.rom = ROM, .prepare = "keymatrixdown 5 0x80"};
    cartridge_record_free(assert_lockstep(&openmsx, flight, NULL, NULL));
}

static bool keep_byte(void *kept, const cartridge_record *record, const uint8_t *bytes,
                      GError **error) {
    (void)record;
    (void)error;
    *(uint8_t *)kept = bytes[0];
    return true;
}

static bool keep_timing(void *kept, const cartridge_record *record, const uint8_t *registers,
                        GError **error) {
    return keep_byte(kept, record, registers + MSX2_TIMING_REGISTER, error);
}

/* Lockstep holds the caption and the music's tempo; the chip's own register shows the rate. */
static void tab_on_the_title_switches_a_50_hz_msx2_to_60_hz_and_back(void **state) {
    (void)state;
    static const uint8_t timings[] = {0, MSX2_TIMING_50HZ};
    uint8_t timing = UINT8_MAX;
    const cartridge_options options = {
        .openmsx = {.machine = MACHINE("C-BIOS_MSX2_EU"), .rom = ROM},
        .blocks = &(cartridge_block){DEVICE_VDP, "VDP registers", MSX2_TIMING_REGISTER + 1},
        .block_count = 1,
        .watcher = keep_timing,
        .context = &timing};
    g_autoptr(replay) flight = replay_new(&(game_setup_state){0});
    for (size_t press = 0; press < G_N_ELEMENTS(timings); press++) {
        tap(flight, BUTTON_AIM);
        replay_append(flight, 0, TICKS_PER_SECOND);
        g_autoptr(cartridge_record) record = cartridge_play(&options, flight, NULL);
        assert_non_null(record);
        assert_int_equal(timing, timings[press]);
    }
    cartridge_record_free(assert_lockstep(&options.openmsx, flight, NULL, NULL));
}

/* The limit that docs/cartridge.md states: nothing here slows the Z80 down for the video chip. */
static void a_faster_z80_measures_the_rate_right_but_writes_vram_too_fast(void **state) {
    (void)state;
    static const char *const clocks[] = {Z80_AT(5369318), Z80_AT(7159090)};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(clocks); i++) {
        bool is_50hz = i % 2;
        uint8_t measured = UINT8_MAX;
        const cartridge_options options = {
            .openmsx = {.machine = is_50hz ? MACHINE("wrong_bios") : MACHINE("C-BIOS_MSX1_JP"),
                        .rom = ROM,
                        .prepare = clocks[i / 2]},
            .blocks = &(cartridge_block){DEVICE_RAM, "hw_is_50hz", 1},
            .block_count = 1,
            .watcher = keep_byte,
            .context = &measured};
        g_autoptr(replay) flight = replay_new(&(game_setup_state){.start = START_LAB});
        replay_append(flight, 0, TICKS_PER_SECOND);
        g_autoptr(cartridge_record) record = cartridge_play(&options, flight, NULL);
        assert_non_null(record);
        assert_int_equal(measured, is_50hz);
        /* At 50 Hz so light a scene may be drawn within the blank. */
        assert_true(is_50hz || profile_of(record).too_fast.count > 0);
    }
}

int main(void) {
    struct CMUnitTest tours[G_N_ELEMENTS(machines)];
    for (size_t i = 0; i < G_N_ELEMENTS(machines); i++) {
        tours[i] = (struct CMUnitTest){.name = machines[i].name,
                                       .test_func = the_tour_runs_in_lockstep,
                                       .initial_state = &machines[i]};
    }
    const struct CMUnitTest others[] = {
        cmocka_unit_test(firing_with_z_on_the_move_drops_no_bomb),
        cmocka_unit_test(tab_on_the_title_switches_a_50_hz_msx2_to_60_hz_and_back),
        cmocka_unit_test(a_faster_z80_measures_the_rate_right_but_writes_vram_too_fast),
    };
    return cmocka_run_group_tests(tours, NULL, NULL) + cmocka_run_group_tests(others, NULL, NULL);
}
