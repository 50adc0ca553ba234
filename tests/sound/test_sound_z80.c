/* The cartridge's own sound code on a bare Z80: equal to the C, and within its budget. */
#include "asset_ids.h"
#include "engine/core/hardware.h"
#include "engine/core/sound.h"
#include "engine/host/jukebox.h"
#include "engine/host/machine.h"
#include "engine/tools/z80/z80.h"
#include "tests/unit.h"

#define MEAN_BUDGET 2000
#define WORST_BUDGET 3000
#define REQUEST_BUDGET 200
#define TICKS_PER_SHOT 6
#define RANDOM_TICKS 20000

static z80_machine *z80;
static GArray *pieces;

typedef struct {
    uint8_t selected;
    uint8_t registers[PSG_REGISTER_COUNT];
} psg_ports;

static psg_ports ports;

static void write_port(void *user, uint8_t port, uint8_t value) {
    (void)user;
    if (port == PORT_PSG_REGISTER) {
        assert_in_range(value, 0, PSG_REGISTER_COUNT - 1);
        ports.selected = value;
    } else {
        assert_int_equal(port, PORT_PSG_VALUE);
        ports.registers[ports.selected] = value;
    }
}

static int load_cartridge(void **state) {
    (void)state;
    z80 = z80_new();
    z80_set_ports(z80, (z80_ports){.out = write_port});
    pieces = jukebox_list();
    return !z80_load_rom(z80, BUILD_DIR "/thetawing.rom", NULL) ||
           !z80_load_symbols(z80, BUILD_DIR "/thetawing.sym", NULL);
}

static uint32_t call(const char *routine, uint8_t argument) {
    return z80_call(z80, z80_symbol(z80, routine), &(z80_registers){.a = argument});
}

static void set_50hz(bool is_50hz) {
    hw_is_50hz = is_50hz;
    z80_poke(z80, z80_symbol(z80, "hw_is_50hz"), is_50hz);
}

static void start_on_both(const jukebox_piece *piece) {
    jukebox_start(piece);
    ports = (psg_ports){0};
    set_50hz(false);
    call("sound_reset", 0);
    call(piece->is_effect ? "sound_play_effect" : "sound_play_tune", piece->id);
}

static void request_on_both(asset_id effect) {
    sound_play_effect(effect);
    assert_in_range(call("sound_play_effect", effect), 1, REQUEST_BUDGET);
}

static uint32_t tick_on_both(void) {
    sound_tick();
    uint32_t cycles = call("sound_tick", 0);
    sound_state theirs;
    z80_read(z80, z80_symbol(z80, "sound"), &theirs, sizeof theirs);
    assert_memory_equal(&theirs, &sound, sizeof sound);
    assert_memory_equal(ports.registers, machine_psg.registers, PSG_REGISTER_COUNT);
    return cycles;
}

static void disturb_both(GRand *random) {
    const jukebox_piece *piece =
        &g_array_index(pieces, jukebox_piece, g_rand_int_range(random, 0, (int)pieces->len));
    int chance = g_rand_int_range(random, 0, 1000);
    if (piece->is_effect && chance < 80) {
        request_on_both(piece->id);
    } else if (!piece->is_effect && chance < 6) {
        sound_play_tune(piece->id);
        call("sound_play_tune", piece->id);
    } else if (chance >= 990) {
        sound_pause(chance == 999);
        call("sound_pause", chance == 999);
        set_50hz(g_rand_boolean(random));
    }
}

static void the_kernel_agrees_with_its_twin_through_random_play(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    start_on_both(&g_array_index(pieces, jukebox_piece, 0));
    for (int tick = 0; tick < RANDOM_TICKS; tick++) {
        disturb_both(random);
        tick_on_both();
    }
}

typedef struct {
    uint32_t mean, worst;
} cost;

/* The dearest tune's figures, through its loop or end, with an effect started again and again. */
static cost measure(asset_id effect, int ticks_between) {
    cost dearest = {0, 0};
    for (guint i = 0; i < pieces->len; i++) {
        const jukebox_piece *tune = &g_array_index(pieces, jukebox_piece, i);
        if (tune->is_effect) {
            continue;
        }
        bool loops = false;
        int ticks = jukebox_length(tune, &loops) + 2;
        uint32_t total = 0;
        start_on_both(tune);
        for (int tick = 0; tick < ticks; tick++) {
            if (tick % ticks_between == 0) {
                request_on_both(effect);
            }
            uint32_t cycles = tick_on_both();
            total += cycles;
            dearest.worst = MAX(dearest.worst, cycles);
        }
        dearest.mean = MAX(dearest.mean, total / (uint32_t)ticks);
    }
    return dearest;
}

static void the_mean_tick_is_in_budget_with_an_effect_always_playing(void **state) {
    (void)state;
    uint32_t mean = measure(ASSET_EFFECT_EXPLOSION, TICKS_PER_SHOT).mean;
    print_message("sound_tick, mean: %u cycles\n", mean);
    assert_in_range(mean, 1, MEAN_BUDGET);
}

/* Starting an effect is dearer than going on, and noise than tone. One is soft, one is not. */
static void the_worst_tick_is_in_budget_with_an_effect_starting_in_it(void **state) {
    (void)state;
    uint32_t soft = measure(ASSET_EFFECT_MISSILE, 1).worst;
    uint32_t hard = measure(ASSET_EFFECT_EXPLOSION, 1).worst;
    uint32_t worst = MAX(soft, hard);
    print_message("sound_tick, worst: %u cycles\n", worst);
    assert_in_range(worst, 1, WORST_BUDGET);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernel_agrees_with_its_twin_through_random_play),
        cmocka_unit_test(the_mean_tick_is_in_budget_with_an_effect_always_playing),
        cmocka_unit_test(the_worst_tick_is_in_budget_with_an_effect_starting_in_it),
    };
    return cmocka_run_group_tests(tests, load_cartridge, NULL);
}
