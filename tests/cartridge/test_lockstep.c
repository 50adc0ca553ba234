/* The instruments themselves: each must catch a fault that is put there on purpose. */
#include "tests/cartridge/support.h"

#include "engine/host/machine.h"
#include "engine/host/openmsx/parts.h"
#include "engine/tools/z80/z80.h"
#include "game/game.h"

#include <string.h>

#define PATCHED_ROM BUILD_DIR "/tests/cartridge/patched.rom"
#define PATCHED_SYMBOLS BUILD_DIR "/tests/cartridge/patched.sym"
#define SYMBOLS BUILD_DIR "/thetawing.sym"

enum {
    TICKS = 60,
    FAULT_TICK = 40,
    ROM_START = 0x4000
};

static replay *title_replay(void) {
    replay *flight = replay_new(&(game_setup_state){0});
    replay_append(flight, 0, TICKS);
    return flight;
}

static void assert_says(const GError *error, const char *pattern) {
    assert_non_null(error);
    if (error && !g_pattern_match_simple(pattern, error->message)) {
        fail_msg("'%s' does not match '%s'", error->message, pattern);
    }
}

static void flip_a_bit(void *byte, uint32_t tick) {
    if (tick + 1 == FAULT_TICK) {
        *(uint8_t *)byte ^= 1;
    }
}

static void assert_flip_is_named(void *byte, const char *pattern) {
    g_autoptr(replay) flight = title_replay();
    g_autoptr(GError) error = NULL;
    assert_null(lockstep_play(&(openmsx_options){.rom = ROM}, flight, flip_a_bit, byte, &error));
    assert_true(g_error_matches(error, OPENMSX_ERROR, OPENMSX_ERROR_DIFFERS));
    assert_says(error, pattern);
}

static void one_wrong_bit_is_named_by_tick_and_byte(void **state) {
    (void)state;
    assert_flip_is_named((uint8_t *)&tick_count + 1,
                         "tick 40: byte 1 * of tick_count is 0x01 * 0x00 *");
    assert_flip_is_named(&machine_vdp.vram[0x3FFF], "tick 40: byte 16383 (0x3FFF) of VRAM *");
    assert_flip_is_named(&machine_vdp.registers[6], "tick 40: byte 6 * of VDP registers *");
    assert_flip_is_named(&machine_psg.registers[12], "tick 40: byte 12 * of PSG registers *");
}

static GBytes *must_read(const char *path) {
    GBytes *bytes = file_read(path, 4 * MEBIBYTE, NULL);
    assert_non_null(bytes);
    return bytes;
}

/* A copy of the ROM in which sound_tick, which is always mapped, is this code. */
static void patch_sound_tick(const uint8_t *code, size_t size) {
    g_autoptr(z80_machine) z80 = z80_new();
    assert_true(z80_load_symbols(z80, SYMBOLS, NULL));
    g_autoptr(GByteArray) rom = g_bytes_unref_to_array(must_read(ROM));
    g_autoptr(GByteArray) symbols = g_bytes_unref_to_array(must_read(SYMBOLS));
    memcpy(rom->data + z80_symbol(z80, "sound_tick") - ROM_START, code, size);
    assert_true(file_write(PATCHED_ROM, rom->data, rom->len, NULL));
    assert_true(file_write(PATCHED_SYMBOLS, symbols->data, symbols->len, NULL));
}

static cartridge_record *play_patched(GError **error) {
    g_autoptr(replay) flight = title_replay();
    const cartridge_options options = {.openmsx.rom = PATCHED_ROM, .by_part = true};
    return cartridge_play(&options, flight, error);
}

static void a_changed_rom_does_not_pass(void **state) {
    (void)state;
    const uint8_t silent[] = {0xC9}; /* ret */
    patch_sound_tick(silent, sizeof silent);
    g_autoptr(replay) flight = title_replay();
    g_autoptr(GError) error = NULL;
    assert_null(lockstep_play(&(openmsx_options){.rom = PATCHED_ROM}, flight, NULL, NULL, &error));
    assert_says(error, "tick 0: byte * of sound *");
}

/* A turn is dec bc (7), ld a,b (5), or c (5) and jr nz (13), with the MSX's wait states. */
#define TURN_CYCLES 30

static cartridge_record *play_with_delay(uint16_t turns) {
    const uint8_t delay[] = {
        0x01, (uint8_t)turns, (uint8_t)(turns >> 8), 0x0B, 0x78, 0xB1, 0x20, 0xFB, 0xC9};
    patch_sound_tick(delay, sizeof delay);
    cartridge_record *record = play_patched(NULL);
    assert_non_null(record);
    return record;
}

static void added_cycles_are_counted_exactly_and_in_their_part(void **state) {
    (void)state;
    g_autoptr(cartridge_record) quick = play_with_delay(1);
    g_autoptr(cartridge_record) slow = play_with_delay(101);
    const cartridge_frame *before = cartridge_frame_at(quick, FAULT_TICK);
    const cartridge_frame *after = cartridge_frame_at(slow, FAULT_TICK);
    assert_int_equal(after->cycles - before->cycles, 100 * TURN_CYCLES);
    int part = 0;
    while (!g_str_equal(parts_at(part)->name, "sound")) {
        part++;
    }
    assert_int_equal(after->parts[part] - before->parts[part], 100 * TURN_CYCLES);
    assert_true(profile_check(slow, NULL));
}

static void a_tick_longer_than_its_frame_is_a_dropped_frame(void **state) {
    (void)state;
    g_autoptr(cartridge_record) record = play_with_delay(CARTRIDGE_CYCLES_60HZ / TURN_CYCLES + 1);
    g_autoptr(GError) error = NULL;
    assert_int_equal(cartridge_frame_at(record, FAULT_TICK)->dropped, 1);
    assert_false(profile_check(record, &error));
    assert_says(error, "tick *: the cartridge dropped a frame");
}

static void otir_during_the_picture_is_too_fast(void **state) {
    (void)state;
    /* Four times 256 bytes outlast the blank: ld bc,0x0098; otir; otir; otir; otir; ret */
    const uint8_t burst[] = {0x01, 0x98, 0x00, 0xED, 0xB3, 0xED,
                             0xB3, 0xED, 0xB3, 0xED, 0xB3, 0xC9};
    patch_sound_tick(burst, sizeof burst);
    g_autoptr(cartridge_record) record = play_patched(NULL);
    g_autoptr(GError) error = NULL;
    assert_false(profile_check(record, &error));
    assert_says(error, "tick *: the cartridge used VRAM too fast");
}

static void a_deep_stack_is_measured(void **state) {
    (void)state;
    /* 500 bytes: ld hl,0; add hl,sp; ld b,250; push hl; djnz to the push; ld sp,hl; ret */
    const uint8_t deep[] = {0x21, 0x00, 0x00, 0x39, 0x06, 250, 0xE5, 0x10, 0xFD, 0xF9, 0xC9};
    patch_sound_tick(deep, sizeof deep);
    g_autoptr(cartridge_record) record = play_patched(NULL);
    assert_in_range(record->stack_used, 500, 532); /* and the calls that lead there */
}

static void a_hung_cartridge_is_reported(void **state) {
    (void)state;
    const uint8_t hang[] = {0xF3, 0x76}; /* di; halt */
    patch_sound_tick(hang, sizeof hang);
    g_autoptr(GError) error = NULL;
    assert_null(play_patched(&error));
    assert_says(error, "tick 0: the cartridge has hung");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_wrong_bit_is_named_by_tick_and_byte),
        cmocka_unit_test(a_changed_rom_does_not_pass),
        cmocka_unit_test(added_cycles_are_counted_exactly_and_in_their_part),
        cmocka_unit_test(a_tick_longer_than_its_frame_is_a_dropped_frame),
        cmocka_unit_test(otir_during_the_picture_is_too_fast),
        cmocka_unit_test(a_deep_stack_is_measured),
        cmocka_unit_test(a_hung_cartridge_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
