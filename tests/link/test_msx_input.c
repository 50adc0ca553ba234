/* The released ROM's reading of every place in the keyboard matrix and every joystick line. */
#include "engine/core/buttons.h"
#include "engine/tools/z80/z80.h"
#include "tests/unit.h"

enum {
    ROWS = 11,
    COLUMNS = 8,
    JOYSTICK = ROWS, /* treated as one more row */
    PORT_PSG_REGISTER = 0xA0,
    PORT_PSG_READ = 0xA2,
    PORT_KEYBOARD_ROW = 0xAA,
    PSG_JOYSTICK = 14
};

/* From the international matrix in the MSX Technical Data Book. */
static const button_mask meaning[ROWS + 1][COLUMNS] = {
    [2] = {[7] = BUTTON_STORM},
    [4] = {[1] = BUTTON_LAB, [2] = BUTTON_BOMB, [5] = BUTTON_PAUSE, [6] = BUTTON_QUIT},
    [5] = {[5] = BUTTON_BOMB, [7] = BUTTON_FIRE},
    [6] = {[0] = BUTTON_SLOW},
    [7] = {[3] = BUTTON_AIM},
    [8] = {[0] = BUTTON_FIRE, [4] = BUTTON_LEFT, BUTTON_UP, BUTTON_DOWN, BUTTON_RIGHT},
    [JOYSTICK] = {BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_FIRE, BUTTON_BOMB},
};

typedef struct {
    uint8_t down[ROWS + 1];
    uint8_t row;
    uint8_t psg_register;
} controls;

static uint8_t read_port(void *user, uint8_t port) {
    const controls *held = user;
    if (port == PORT_PSG_READ) {
        assert_int_equal(held->psg_register, PSG_JOYSTICK);
        return (uint8_t)~held->down[JOYSTICK];
    }
    return (uint8_t)~held->down[held->row];
}

static void write_port(void *user, uint8_t port, uint8_t value) {
    controls *held = user;
    if (port == PORT_KEYBOARD_ROW) {
        held->row = value & 0x0F;
        assert_in_range(held->row, 0, ROWS - 1);
    } else {
        assert_int_equal(port, PORT_PSG_REGISTER);
        held->psg_register = value;
    }
}

static void any_two_keys_give_their_buttons_and_no_others(void **state) {
    (void)state;
    g_autoptr(z80_machine) z80 = z80_new();
    assert_true(z80_load_rom(z80, BUILD_DIR "/thetawing.rom", NULL));
    assert_true(z80_load_symbols(z80, BUILD_DIR "/thetawing.sym", NULL));
    controls held;
    z80_set_ports(z80, (z80_ports){read_port, write_port, &held});
    for (int a = 0; a < (ROWS + 1) * COLUMNS; a++) {
        for (int b = 0; b <= a; b++) {
            held = (controls){0};
            held.down[a / COLUMNS] |= (uint8_t)(1 << a % COLUMNS);
            held.down[b / COLUMNS] |= (uint8_t)(1 << b % COLUMNS);
            z80_registers registers = {0};
            z80_call(z80, z80_symbol(z80, "msx_read_buttons"), &registers);
            assert_int_equal(registers.de,
                             meaning[a / COLUMNS][a % COLUMNS] | meaning[b / COLUMNS][b % COLUMNS]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_keys_give_their_buttons_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
