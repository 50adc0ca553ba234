/* The one ROM, in lockstep on every kind of MSX. */
#include "tests/cartridge/support.h"

#include "game/game.h"
#include "game/scene.h"

#define OWN(name) BUILD_DIR "/tests/cartridge/machines/" name ".xml"

typedef struct {
    const char *name;
    openmsx_options openmsx;
    bool is_50hz;
} machine_case;

static machine_case machines[] = {
    {"msx1_at_60_hz", {.machine = "C-BIOS_MSX1_JP"}, false},
    {"msx1_at_50_hz", {.machine = "C-BIOS_MSX1"}, true},
    {"msx2_at_60_hz", {.machine = "C-BIOS_MSX2_JP"}, false},
    {"msx2_at_50_hz", {.machine = "C-BIOS_MSX2"}, true},
    {"msx2_plus", {.machine = "C-BIOS_MSX2+_JP"}, false},
    {"second_cartridge_slot", {.second_slot = true}, false},
    {"ram_of_16_kb", {.machine = OWN("ram_16k")}, false},
    {"ram_full_of_junk", {.machine = OWN("junk_ram")}, false},
    {"cartridge_in_an_expanded_slot", {.machine = OWN("expanded_cartridge")}, false},
    {"ram_in_an_expanded_slot", {.machine = OWN("expanded_ram")}, false},
    {"cartridge_and_ram_in_one_expanded_slot", {.machine = OWN("shared_slot")}, false},
    {"toshiba_video_chip", {.machine = OWN("toshiba")}, false},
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
    append_weaving(flight, BUTTON_FIRE, 900);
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

int main(void) {
    struct CMUnitTest tests[G_N_ELEMENTS(machines)];
    for (size_t i = 0; i < G_N_ELEMENTS(machines); i++) {
        tests[i] = (struct CMUnitTest){.name = machines[i].name,
                                       .test_func = the_tour_runs_in_lockstep,
                                       .initial_state = &machines[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
