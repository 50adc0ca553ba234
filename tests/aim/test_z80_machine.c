/* The machine that every cycle figure comes from. Expected cycles are the Z80 manual's, plus one
 * for each opcode fetch. */
#include "engine/tools/z80/z80.h"
#include "tests/unit.h"

#include <glib/gstdio.h>
#include <string.h>

#define CODE 0xC000
#define CALL_AND_RETURN (18 + 11)

#define RUN(z80, registers, ...)                                                                   \
    (z80_write(z80, CODE, (const uint8_t[]){__VA_ARGS__, 0xC9},                                    \
               sizeof(const uint8_t[]){__VA_ARGS__, 0xC9}),                                        \
     z80_call(z80, CODE, registers) - CALL_AND_RETURN)

static bool load(bool (*loader)(z80_machine *, const char *, GError **), z80_machine *z80,
                 const char *contents, gssize size) {
    const char *path = BUILD_DIR "/z80_machine.tmp";
    assert_true(g_file_set_contents(path, contents, size, NULL));
    bool loaded = loader(z80, path, NULL);
    g_remove(path);
    return loaded;
}

static void every_opcode_fetch_waits_one_cycle(void **state) {
    (void)state;
    g_autoptr(z80_machine) z80 = z80_new();
    z80_registers registers = {.bc = 0x0398};
    assert_int_equal(RUN(z80, NULL, 0x00), 4 + 1);                    /* nop */
    assert_int_equal(RUN(z80, NULL, 0x21, 0, 0), 10 + 1);             /* ld hl,nn */
    assert_int_equal(RUN(z80, NULL, 0xCB, 0x3F), 8 + 2);              /* srl a */
    assert_int_equal(RUN(z80, NULL, 0xDD, 0x7E, 0), 19 + 2);          /* ld a,(ix+0) */
    assert_int_equal(RUN(z80, NULL, 0xDD, 0xCB, 0, 0x46), 20 + 2);    /* bit 0,(ix+0) */
    assert_int_equal(RUN(z80, &registers, 0xED, 0xB3), 23 + 23 + 18); /* otir, three bytes */
}

static uint8_t answer(G_GNUC_UNUSED void *user, uint8_t port) {
    return (uint8_t)(port + 1);
}

static void listen(void *heard, uint8_t port, uint8_t value) {
    *(int *)heard = port << 8 | value;
}

static void ports_reach_the_caller(void **state) {
    (void)state;
    g_autoptr(z80_machine) z80 = z80_new();
    int heard = 0;
    z80_set_ports(z80, (z80_ports){answer, listen, &heard});
    assert_int_equal(RUN(z80, NULL, 0xDB, 0xA9, 0xD3, 0x98), 12 + 12); /* in, out */
    assert_int_equal(heard, 0x98AA);
}

static void a_write_to_the_mapper_switches_a_bank_and_leaves_the_rom(void **state) {
    (void)state;
    static char rom[8 * Z80_BANK_SIZE];
    for (size_t i = 0; i < sizeof rom; i++) {
        rom[i] = (char)(i / Z80_BANK_SIZE);
    }
    g_autoptr(z80_machine) z80 = z80_new();
    assert_false(load(z80_load_rom, z80, rom, 100));
    assert_true(load(z80_load_rom, z80, rom, sizeof rom));
    assert_true(load(z80_load_symbols, z80, "far: equ 08010h\nfar.bank: equ 05h\n", -1));
    z80_poke(z80, 0x7800, 6);
    assert_int_equal(z80_peek(z80, 0xA000), 6);
    assert_int_equal(z80_peek(z80, 0x7800), 1);
    assert_int_equal(z80_peek(z80, z80_map_symbol(z80, "far")), 5);
}

static void a_damaged_hex_record_is_refused(void **state) {
    (void)state;
    g_autoptr(z80_machine) z80 = z80_new();
    assert_true(load(z80_load_ihx, z80, ":020100003412B7\r\n:00000001FF\r\n", -1));
    assert_int_equal(z80_peek16(z80, 0x100), 0x1234);
    assert_false(load(z80_load_ihx, z80, ":020100003412B8\n", -1));
}

static void an_interrupt_ends_a_halt(void **state) {
    (void)state;
    g_autoptr(z80_machine) z80 = z80_new();
    z80_write(z80, CODE, (const uint8_t[]){0xED, 0x56, 0xFB, 0x76}, 4); /* im 1, ei, halt */
    z80_jump(z80, CODE, Z80_STACK_TOP);
    assert_false(z80_interrupt(z80));
    for (int i = 0; i < 5; i++) {
        z80_step(z80);
    }
    assert_true(z80_halted(z80) && z80_interrupt(z80));
    assert_int_equal(z80_pc(z80), 0x38);
    assert_int_equal(z80_peek16(z80, z80_sp(z80)), CODE + 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_opcode_fetch_waits_one_cycle),
        cmocka_unit_test(ports_reach_the_caller),
        cmocka_unit_test(a_write_to_the_mapper_switches_a_bank_and_leaves_the_rom),
        cmocka_unit_test(a_damaged_hex_record_is_refused),
        cmocka_unit_test(an_interrupt_ends_a_halt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
