/* The interpreter's kernels against their C twins, on random scripts, threads and bodies. */
#include "engine/core/hardware.h"
#include "engine/tools/z80/z80.h"
#include "game/play/script/actions.h"
#include "game/play/script/kernels/script_motion.h"
#include "game/play/script/kernels/script_run.h"
#include "game/play/stage.h"
#include "tests/unit.h"

#include <string.h>

enum {
    CASES = 20000,
    OPS_TO_A_SCRIPT = 8,
    OP_ROOM = 16, /* each op has this many bytes, so that a jump can land on any */
    MAPPER = 0x7800,
    CODE_BANK = 200,
    CODE_OFFSET = 0x0FC0, /* the script crosses a page */
    MOST_TO_SPARE = 6000  /* cycles */
};

/* The Z80's script_context, whose pointers have two bytes. */
enum {
    BODY = 2,
    TIMER = 4,
    OPERANDS = 6,
    RETRY = OPERANDS + sizeof(script_operands)
};

static uint8_t bank[HW_BANK_SIZE];

const uint8_t *test_map_bank(uint8_t number) __asm__("__wrap_hw_map_bank");

const uint8_t *test_map_bank(uint8_t number) {
    assert_int_equal(number, CODE_BANK);
    return bank;
}

/* The scripts use the first two actions. On both sides one is made to do nothing, and the other to
 * ask to be tried again. */
void do_nothing(void) __asm__("__wrap_script_jitter");
void ask_for_retry(void) __asm__("__wrap_script_sound");

void do_nothing(void) {
}

void ask_for_retry(void) {
    script.retry = true;
}

static void replace_actions(z80_machine *z80) {
    enum {
        LD_HL = 0x21,
        INC_AT_HL = 0x34,
        RET = 0xC9
    };
    uint16_t retry = z80_symbol(z80, "script") + RETRY;
    const uint8_t set_retry[] = {LD_HL, (uint8_t)retry, (uint8_t)(retry >> 8), INC_AT_HL, RET};
    z80_poke(z80, z80_symbol(z80, "script_jitter"), RET);
    z80_write(z80, z80_symbol(z80, "script_sound"), set_retry, sizeof set_retry);
}

static uint8_t below(GRand *chance, int limit) {
    return (uint8_t)g_rand_int_range(chance, 0, limit);
}

static uint8_t first_operand(GRand *chance, uint8_t op) {
    switch (op) {
    case OP_BRANCH:
        return below(chance, 2) ? THREAD_TRUE : 0;
    case OP_COUNT:
    case OP_LOOP:
        return below(chance, SCRIPT_DEPTH);
    case OP_SPEED:
        return below(chance, SCRIPT_SPEED_LIMIT + 1);
    case OP_FASTER:
        return (uint8_t)(below(chance, 2 * SCRIPT_SPEED_LIMIT + 1) - SCRIPT_SPEED_LIMIT);
    default:
        return below(chance, op > OP_LAST_STEP ? sizeof(script_operands) + 1 : 256);
    }
}

/* Ops follow one another, and each jump lands on one of them. */
static void write_script(GRand *chance) {
    int starts[OPS_TO_A_SCRIPT + 1] = {CODE_OFFSET};
    for (int i = 0; i < OPS_TO_A_SCRIPT; i++) {
        uint8_t *op = bank + starts[i];
        for (int j = 0; j < OP_ROOM; j++) {
            op[j] = below(chance, 256);
        }
        op[0] = below(chance, OP_LAST_STEP + 3);
        op[1] = first_operand(chance, op[0]);
        starts[i + 1] = starts[i] + 2 + (op[0] == OP_JUMP || op[0] == OP_COUNT) +
                        2 * (op[0] == OP_BRANCH || op[0] == OP_LOOP) +
                        (op[0] > OP_LAST_STEP ? op[1] : 0);
    }
    bank[starts[OPS_TO_A_SCRIPT]] = OP_END;
    for (int i = 0; i < OPS_TO_A_SCRIPT; i++) {
        uint8_t op = bank[starts[i]];
        if (op == OP_JUMP || op == OP_BRANCH || op == OP_LOOP) {
            int16_t distance = (int16_t)(starts[below(chance, OPS_TO_A_SCRIPT)] - starts[i + 1]);
            memcpy(bank + starts[i + 1] - sizeof distance, &distance, sizeof distance);
        }
    }
}

/* The cartridge's code, with no mapper, so that the data window is RAM for the script. */
static z80_machine *load_kernel(void) {
    g_autoptr(z80_machine) rom = z80_new();
    z80_machine *z80 = z80_new();
    static uint8_t code[HW_DATA_WINDOW];
    assert_true(z80_load_rom(rom, BUILD_DIR "/thetawing.rom", NULL) &&
                z80_load_symbols(rom, BUILD_DIR "/thetawing.sym", NULL) &&
                z80_load_symbols(z80, BUILD_DIR "/thetawing.sym", NULL));
    z80_map_symbol(rom, "script_run");
    z80_read(rom, 0, code, sizeof code);
    z80_write(z80, 0, code, sizeof code);
    replace_actions(z80);
    return z80;
}

static void script_run_agrees(void **state) {
    (void)state;
    g_autoptr(z80_machine) z80 = load_kernel();
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    uint16_t context = z80_symbol(z80, "script");
    for (int i = 0; i < CASES; i++) {
        script_thread thread;
        uint8_t timer = below(chance, 256);
        for (size_t j = 0; j < sizeof thread; j++) {
            ((uint8_t *)&thread)[j] = below(chance, j < offsetof(script_thread, counts) ? 256 : 3);
        }
        thread.next = CODE_OFFSET;
        thread.bank = CODE_BANK;
        thread.speed = below(chance, SCRIPT_SPEED_LIMIT + 1);
        write_script(chance);
        uint16_t home = (uint16_t)(z80_symbol(z80, "msx_ram_end") + below(chance, 256));
        z80_write(z80, HW_DATA_WINDOW + CODE_OFFSET, bank + CODE_OFFSET, OPS_TO_A_SCRIPT * OP_ROOM);
        z80_write(z80, home, &thread, sizeof thread);
        z80_poke(z80, home + sizeof thread, timer);
        z80_poke16(z80, context, home);
        z80_poke16(z80, context + TIMER, home + sizeof thread);
        z80_poke(z80, MAPPER, 0);
        budget = (budget_state){.left = (uint16_t)g_rand_int_range(chance, 0, MOST_TO_SPARE)};
        z80_write(z80, z80_symbol(z80, "budget"), &budget, sizeof budget);
        z80_registers registers = {.ix = 0x1234};
        z80_call(z80, z80_symbol(z80, "script_run"), &registers);

        script.thread = &thread;
        script.timer = &timer;
        script_run();
        assert_int_equal(registers.ix, 0x1234);
        assert_int_equal(z80_peek(z80, MAPPER), CODE_BANK);
        assert_int_equal(z80_peek(z80, home + sizeof thread), timer);
        uint8_t bytes[MAX(sizeof thread, sizeof script.operands)];
        z80_read(z80, home, bytes, sizeof thread);
        assert_memory_equal(bytes, &thread, sizeof thread);
        z80_read(z80, z80_symbol(z80, "budget"), bytes, sizeof budget);
        assert_memory_equal(bytes, &budget, sizeof budget);
        z80_read(z80, context + OPERANDS, bytes, sizeof script.operands);
        assert_memory_equal(bytes, &script.operands, sizeof script.operands);
    }
}

static void scramble(GRand *chance, void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = below(chance, 256);
    }
}

static void fly(uint8_t x G_GNUC_UNUSED, uint8_t y G_GNUC_UNUSED) {
    script_fly();
}

static void script_motion_agrees(void **state) {
    (void)state;
    static const struct {
        const char *name;
        void (*twin)(uint8_t x, uint8_t y);
        uint32_t cycles;
    } kernels[] = {{"script_fly", fly, 700},
                   {"script_head_for", script_head_for, 900},
                   {"script_circle", script_circle, 2900}};
    g_autoptr(z80_machine) z80 = z80_new();
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    assert_true(z80_load_rom(z80, BUILD_DIR "/thetawing.rom", NULL) &&
                z80_load_symbols(z80, BUILD_DIR "/thetawing.sym", NULL));
    uint16_t context = z80_symbol(z80, "script");
    uint16_t home = z80_symbol(z80, "msx_ram_end");
    for (size_t i = 0; i < CASES; i++) {
        struct {
            script_thread thread;
            actor body;
        } twin, kernel;
        scramble(chance, &twin, sizeof twin);
        scramble(chance, &script.operands, sizeof script.operands);
        script.operands.pace.shift = below(chance, 6);
        script.operands.orbit.radius_x = below(chance, ORBIT_RADIUS_LIMIT + 1);
        script.operands.orbit.radius_y = below(chance, 2) ? script.operands.orbit.radius_x
                                                          : below(chance, ORBIT_RADIUS_LIMIT + 1);
        stage.beat = twin.thread.orbit_beat + below(chance, 3 * STEER_TICKS);
        z80_write(z80, z80_symbol(z80, "stage"), &stage, sizeof stage);
        z80_write(z80, context + OPERANDS, &script.operands, sizeof script.operands);
        z80_write(z80, home, &twin, sizeof twin);
        z80_poke16(z80, context, home);
        z80_poke16(z80, context + BODY, home + sizeof twin.thread);
        script.thread = &twin.thread;
        script.body = &twin.body;

        size_t which = i % G_N_ELEMENTS(kernels);
        z80_registers registers;
        scramble(chance, &registers, sizeof registers);
        uint16_t ix = registers.ix;
        kernels[which].twin(registers.a, (uint8_t)registers.hl);
        assert_in_range(z80_call(z80, z80_map_symbol(z80, kernels[which].name), &registers), 1,
                        kernels[which].cycles);
        assert_int_equal(registers.ix, ix);
        z80_read(z80, home, &kernel, sizeof kernel);
        assert_memory_equal(&kernel, &twin, sizeof twin);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(script_run_agrees),
                                       cmocka_unit_test(script_motion_agrees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
