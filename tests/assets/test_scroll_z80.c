/* The cartridge's scroll engine against the C one, through every tick of every stage. */
#include "engine/host/asset_image.h"
#include "engine/tools/z80/z80.h"
#include "game/play/stage_format.h"
#include "game/stages.h"
#include "tests/assets/scroll_rig.h"
#include "tests/unit.h"

#include <string.h>

enum {
    VDP_DATA_PORT = 0x98,
    TICK_BUDGET = 10000,
    LOAD_BUDGET = 3579545 / 2, /* half a second */
    LOAD_SPACING = 15 * SCROLL_ROW_LINES,
    FRAME_POINTER = 0x1234
};

static void write_port(void *vdp, uint8_t port, uint8_t value) {
    (port == VDP_DATA_PORT ? vdp_write_data : vdp_write_control)(vdp, value);
}

/* With junk in every register that the routine is not given. */
static uint32_t call(z80_machine *z80, const char *name, uint16_t hl, uint16_t de) {
    static uint16_t junk = 1;
    junk = (uint16_t)(junk * 25173U + 13849U);
    z80_registers registers = {
        .a = (uint8_t)junk, .bc = junk, .de = de, .hl = hl, .ix = FRAME_POINTER, .iy = junk};
    uint32_t cycles = z80_call(z80, z80_map_symbol(z80, name), &registers);
    assert_int_equal(registers.ix, FRAME_POINTER);
    return cycles;
}

static void assert_in_step(const z80_machine *z80, const vdp_chip *vdp) {
    scroll_state theirs;
    z80_read(z80, z80_symbol(z80, "scroll"), &theirs, sizeof theirs);
    assert_memory_equal(&theirs, &scroll, sizeof theirs);
    assert_memory_equal(vdp->registers, rig_vdp.registers, sizeof vdp->registers);
    if (memcmp(vdp->vram, rig_vdp.vram, sizeof vdp->vram) != 0) {
        fail_msg("VRAM differs at line %d, third %d", scroll.line, scroll.third);
    }
}

static uint32_t load_both(z80_machine *z80, const vdp_chip *vdp, asset_handle scenery, int line) {
    scroll_load(scenery, (uint16_t)line);
    uint32_t cycles = call(z80, "scroll_load", scenery, (uint16_t)line);
    assert_in_step(z80, vdp);
    return cycles;
}

static void play_both(const char *name, asset_handle scenery) {
    g_autoptr(z80_machine) z80 = z80_new();
    assert_true(z80_load_rom(z80, BUILD_DIR "/thetawing.rom", NULL));
    assert_true(z80_load_symbols(z80, BUILD_DIR "/thetawing.sym", NULL));
    rig_start(asset_image);
    vdp_chip vdp = rig_vdp;
    z80_set_ports(z80, (z80_ports){.out = write_port, .user = &vdp});

    load_both(z80, &vdp, scenery, 0);
    uint32_t worst = 0;
    uint32_t total = 0;
    uint32_t ticks = 0;
    for (assert_in_step(z80, &vdp); !scroll.leg.is_last; ticks++) {
        if (scroll.stopped) {
            scroll_resume();
            call(z80, "scroll_resume", 0, 0);
        }
        scroll_tick();
        scroll_present();
        uint32_t cycles = call(z80, "scroll_tick", 0, 0);
        cycles += call(z80, "scroll_present", 0, 0);
        assert_in_step(z80, &vdp);
        worst = MAX(worst, cycles);
        total += cycles;
    }
    uint32_t worst_load = 0;
    for (int line = scroll.line; line > 0; line -= LOAD_SPACING) {
        uint32_t cycles = load_both(z80, &vdp, scenery, line);
        worst_load = MAX(worst_load, cycles);
    }
    print_message("%s: %u cycles a tick, %u at worst; %u to load at worst\n", name,
                  total / MAX(ticks, 1), worst, worst_load);
    assert_in_range(worst, 1, TICK_BUDGET);
    assert_in_range(worst_load, 1, LOAD_BUDGET);
}

static void the_kernel_matches_its_twin_within_the_budget(void **state) {
    (void)state;
    rig_start(asset_image);
    for (uint8_t index = 0; index < stages_count(); index++) {
        stage_entry entry = *stages_select(index);
        const stage_header *header =
            (const void *)asset_map(*(const asset_handle *)asset_map(entry.waves));
        play_both(entry.name, header->scenery);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kernel_matches_its_twin_within_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
