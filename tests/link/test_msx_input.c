/* The released ROM's reading of the keyboard, with and without ghosts, and of both ports. */
#include "engine/core/buttons.h"
#include "engine/tools/z80/z80.h"
#include "tests/unit.h"

enum {
    ROWS = 11,
    COLUMNS = 8,
    PORTS = 2,
    PORT_PSG_REGISTER = 0xA0,
    PORT_PSG_WRITE = 0xA1,
    PORT_PSG_READ = 0xA2,
    PORT_KEYBOARD_ROW = 0xAA,
    PSG_PORT_LINES = 14,
    PSG_PORT_SELECT = 15,
    SECOND_PORT_BIT = 0x40,
    PORT_LINES = 0x3F,
    DIRECTIONS = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,

    /* docs/cartridge.md gives this figure, and a game's budget for a tick counts on it. */
    FIGHT_CYCLES = 1071
};

/* Row and column in octal, from the international matrix in the MSX Technical Data Book. */
enum {
    KEY_B = 027,
    KEY_L = 041,
    KEY_M = 042,
    KEY_P = 045,
    KEY_Q = 046,
    KEY_R = 047,
    KEY_X = 055,
    KEY_Z = 057,
    KEY_SHIFT = 060,
    KEY_CTRL = 061,
    KEY_F1 = 065,
    KEY_F2 = 066,
    KEY_F5 = 071,
    KEY_ESC = 072,
    KEY_TAB = 073,
    KEY_STOP = 074,
    KEY_SPACE = 0100,
    KEY_LEFT = 0104,
    KEY_UP = 0105,
    KEY_DOWN = 0106,
    KEY_RIGHT = 0107,
    KEY_COUNT = ROWS * COLUMNS,
    FIRST_COMMON_KEY = KEY_SHIFT /* from here to KEY_RIGHT, every country's keyboard is alike */
};

static const button_mask meaning[KEY_COUNT] = {
    [KEY_UP] = BUTTON_UP,       [KEY_DOWN] = BUTTON_DOWN,  [KEY_LEFT] = BUTTON_LEFT,
    [KEY_RIGHT] = BUTTON_RIGHT, [KEY_SPACE] = BUTTON_FIRE, [KEY_Z] = BUTTON_FIRE,
    [KEY_CTRL] = BUTTON_BOMB,   [KEY_M] = BUTTON_BOMB,     [KEY_X] = BUTTON_BOMB,
    [KEY_SHIFT] = BUTTON_SLOW,  [KEY_STOP] = BUTTON_PAUSE, [KEY_P] = BUTTON_PAUSE,
    [KEY_F1] = BUTTON_OWN_1,    [KEY_L] = BUTTON_OWN_1,    [KEY_F2] = BUTTON_OWN_2,
    [KEY_B] = BUTTON_OWN_2,     [KEY_TAB] = BUTTON_OWN_3,  [KEY_ESC] = BUTTON_QUIT,
    [KEY_Q] = BUTTON_QUIT,      [KEY_F5] = BUTTON_RETRY,   [KEY_R] = BUTTON_RETRY,
};

static const int fight_keys[] = {KEY_UP, KEY_DOWN,  KEY_LEFT, KEY_RIGHT, KEY_SPACE,
                                 KEY_Z,  KEY_SHIFT, KEY_CTRL, KEY_M,     KEY_X};
#define FIGHT_COMBINATIONS (1U << G_N_ELEMENTS(fight_keys))

static struct {
    z80_machine *z80;
    bool ghosts;
    uint8_t down[ROWS];
    uint8_t lines[PORTS]; /* that are held low */
    uint8_t row;
    uint8_t psg_register;
    int port;
    int reads_until_flip; /* of rows; then `flipped` goes down or up. 0: never */
    int flipped;
    uint64_t cycles;
} msx;

static void flip(int key) {
    msx.down[key / COLUMNS] ^= (uint8_t)(1 << key % COLUMNS);
}

static bool is_down(int key) {
    return msx.down[key / COLUMNS] >> key % COLUMNS & 1;
}

/* Without diodes, the current goes on from a column to any row that has a key down in it. */
static uint8_t columns_reached(int row) {
    uint8_t reached = msx.down[row];
    for (int step = 0; msx.ghosts && step < ROWS * ROWS; step++) {
        if (msx.down[step % ROWS] & reached) {
            reached |= msx.down[step % ROWS];
        }
    }
    return reached;
}

static uint8_t read_port(void *user, uint8_t port) {
    (void)user;
    if (port == PORT_PSG_READ) {
        assert_int_equal(msx.psg_register, PSG_PORT_LINES);
        return (uint8_t)~msx.lines[msx.port];
    }
    uint8_t reached = columns_reached(msx.row);
    if (msx.reads_until_flip) {
        if (--msx.reads_until_flip == 0) {
            flip(msx.flipped);
        }
    }
    return (uint8_t)~reached;
}

static void write_port(void *user, uint8_t port, uint8_t value) {
    (void)user;
    if (port == PORT_KEYBOARD_ROW) {
        msx.row = value & 0x0F;
        assert_in_range(msx.row, 0, ROWS - 1);
    } else if (port == PORT_PSG_WRITE) {
        assert_int_equal(msx.psg_register, PSG_PORT_SELECT);
        /* The trigger pins stay inputs, and pin 8, a joystick's common line, stays low. */
        assert_int_equal(value & PORT_LINES, 0x0F);
        msx.port = (value & SECOND_PORT_BIT) != 0;
    } else {
        assert_int_equal(port, PORT_PSG_REGISTER);
        msx.psg_register = value;
    }
}

static button_mask read_buttons(void) {
    z80_registers registers = {0};
    msx.cycles = z80_call(msx.z80, z80_symbol(msx.z80, "msx_read_buttons"), &registers);
    return registers.de;
}

static void let_go(void) {
    memset(msx.down, 0, sizeof msx.down);
    assert_int_equal(read_buttons(), 0);
}

/* Holds the fight keys whose bits are set, from rest, and returns what they mean. */
static button_mask hold(unsigned combination) {
    button_mask meant = 0;
    let_go();
    for (size_t i = 0; i < G_N_ELEMENTS(fight_keys); i++) {
        if (combination >> i & 1) {
            flip(fight_keys[i]);
            meant |= meaning[fight_keys[i]];
        }
    }
    return meant;
}

static int power_on(void **state) {
    (void)state;
    memset(&msx, 0, sizeof msx);
    msx.z80 = z80_new();
    msx.ghosts = true;
    assert_true(z80_load_rom(msx.z80, BUILD_DIR "/thetawing.rom", NULL));
    assert_true(z80_load_symbols(msx.z80, BUILD_DIR "/thetawing.sym", NULL));
    z80_set_ports(msx.z80, (z80_ports){read_port, write_port, NULL});
    return 0;
}

static int power_off(void **state) {
    (void)state;
    z80_free(msx.z80);
    return 0;
}

static void each_key_gives_its_button_and_each_button_has_a_common_key(void **state) {
    (void)state;
    button_mask common = 0;
    for (int key = 0; key < KEY_COUNT; key++) {
        let_go();
        flip(key);
        assert_int_equal(read_buttons(), meaning[key]);
        common |= key >= FIRST_COMMON_KEY ? meaning[key] : 0;
    }
    assert_int_equal(common | BUTTON_TRIGGER_A | BUTTON_TRIGGER_B, BUTTON_ALL);
}

/* Z, X, Up and Right are a rectangle, so with X and any two of the others, all four read down. */
static bool x_is_hidden(void) {
    return is_down(KEY_X) && is_down(KEY_Z) + is_down(KEY_UP) + is_down(KEY_RIGHT) >= 2;
}

static void no_combination_in_a_fight_gives_a_button_that_is_not_held(void **state) {
    (void)state;
    for (unsigned combination = 0; combination < FIGHT_COMBINATIONS; combination++) {
        button_mask meant = hold(combination);
        button_mask unsure =
            x_is_hidden() ? BUTTON_UP | BUTTON_RIGHT | BUTTON_FIRE | BUTTON_BOMB : 0;
        for (int tick = 0; tick < 4; tick++) {
            assert_int_equal(read_buttons() & ~unsure, meant & ~unsure);
        }
    }
}

static void a_key_that_changes_between_two_rows_drops_no_bomb(void **state) {
    (void)state;
    static const int corners[] = {KEY_Z, KEY_UP, KEY_RIGHT};
    for (size_t corner = 0; corner < G_N_ELEMENTS(corners); corner++) {
        for (int reads = 1; reads <= ROWS; reads++) {
            let_go();
            flip(KEY_Z);
            flip(KEY_UP);
            flip(KEY_RIGHT);
            msx.flipped = corners[corner];
            for (int tick = 0; tick < 8; tick++) {
                msx.reads_until_flip = reads;
                assert_false(read_buttons() & BUTTON_BOMB);
            }
            msx.reads_until_flip = 0;
        }
    }
}

static void a_held_x_is_one_bomb_however_the_ship_moves(void **state) {
    (void)state;
    flip(KEY_Z);
    flip(KEY_X);
    assert_true(read_buttons() & BUTTON_BOMB);
    flip(KEY_UP);
    assert_true(read_buttons() & BUTTON_BOMB);
    assert_true(read_buttons() & BUTTON_BOMB);
}

static void without_ghosts_x_bombs_in_every_combination(void **state) {
    (void)state;
    msx.ghosts = false;
    for (unsigned combination = 0; combination < FIGHT_COMBINATIONS / 2; combination++) {
        button_mask meant = hold(combination); /* any but X, the last */
        assert_int_equal(read_buttons(), meant);
        assert_int_equal(read_buttons(), meant);
        flip(KEY_X);
        assert_int_equal(read_buttons(), meant | BUTTON_BOMB);
    }
}

static void pausing_or_changing_the_aim_in_a_fight_does_nothing_else(void **state) {
    (void)state;
    static const int commands[] = {KEY_STOP, KEY_P, KEY_TAB};
    const button_mask looked_at = BUTTON_PAUSE | BUTTON_QUIT | BUTTON_RETRY | BUTTON_OWN_3;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        for (unsigned combination = 0; combination < FIGHT_COMBINATIONS; combination++) {
            bool bombs = hold(combination) & BUTTON_BOMB;
            flip(commands[i]);
            assert_int_equal(read_buttons() & (looked_at | (bombs ? 0 : BUTTON_BOMB)),
                             meaning[commands[i]]);
        }
    }
}

static bool is_possible_for_a_stick(unsigned lines) {
    return (~lines & (BUTTON_UP | BUTTON_DOWN)) && (~lines & (BUTTON_LEFT | BUTTON_RIGHT));
}

static void a_joystick_works_in_either_port_beside_a_mouse(void **state) {
    (void)state;
    for (int port = 0; port < PORTS; port++) {
        msx.lines[!port] = DIRECTIONS;
        for (unsigned lines = 0; lines <= PORT_LINES; lines++) {
            msx.lines[port] = 0;
            assert_int_equal(read_buttons(), 0);
            msx.lines[port] = (uint8_t)lines;
            unsigned triggers = (lines & BUTTON_FIRE ? BUTTON_TRIGGER_A : 0) |
                                (lines & BUTTON_BOMB ? BUTTON_TRIGGER_B : 0);
            assert_int_equal(read_buttons(), is_possible_for_a_stick(lines) ? lines | triggers : 0);
        }
    }
}

static void whatever_lines_are_low_from_power_on_the_keyboard_plays(void **state) {
    (void)state;
    for (unsigned lines = 1; lines <= PORT_LINES; lines++) {
        msx.lines[0] = msx.lines[1] = (uint8_t)lines;
        let_go();
        flip(KEY_LEFT);
        assert_int_equal(read_buttons(), BUTTON_LEFT);
    }
}

static void reading_in_a_fight_stays_within_its_cycles(void **state) {
    (void)state;
    uint64_t worst = 0;
    for (unsigned combination = 0; combination < FIGHT_COMBINATIONS; combination++) {
        msx.lines[0] = msx.lines[1] = 0;
        hold(combination);
        msx.lines[0] = msx.lines[1] = DIRECTIONS;
        read_buttons();
        worst = MAX(worst, msx.cycles);
    }
    assert_in_range(worst, 1, FIGHT_CYCLES);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, power_on, power_off)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_key_gives_its_button_and_each_button_has_a_common_key),
        TEST(no_combination_in_a_fight_gives_a_button_that_is_not_held),
        TEST(a_key_that_changes_between_two_rows_drops_no_bomb),
        TEST(a_held_x_is_one_bomb_however_the_ship_moves),
        TEST(without_ghosts_x_bombs_in_every_combination),
        TEST(pausing_or_changing_the_aim_in_a_fight_does_nothing_else),
        TEST(a_joystick_works_in_either_port_beside_a_mouse),
        TEST(whatever_lines_are_low_from_power_on_the_keyboard_plays),
        TEST(reading_in_a_fight_stays_within_its_cycles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
