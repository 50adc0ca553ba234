#include "tests/kernels/twins.h"

#include "engine/core/buttons.h"
#include "engine/core/field/cover.h"
#include "engine/core/field/kernels/field_step.h"
#include "engine/core/field/laser.h"
#include "engine/core/field/sky.h"
#include "engine/core/field/volley.h"
#include "engine/core/random.h"
#include "engine/core/sprites.h"
#include "engine/host/machine.h"
#include "game/play/kernels/actors_step.h"
#include "game/play/kernels/budget_pay.h"
#include "game/play/kit.h"
#include "game/play/player.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
    PICTURE_WRITE_CYCLES = 29,
    PAGE_SIZE = 256
};

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
} variable;

#define VARIABLE(name) {#name, &(name), sizeof(name)}

static const variable variables[] = {
    VARIABLE(actors),    VARIABLE(sweep),        VARIABLE(turns),       VARIABLE(budget),
    VARIABLE(field),     VARIABLE(field_pools),  VARIABLE(volleys),     VARIABLE(sky),
    VARIABLE(lasers),    VARIABLE(random_state), VARIABLE(cover),       VARIABLE(field_stripe),
    VARIABLE(field_ray), VARIABLE(sprites),      VARIABLE(field_cells), VARIABLE(player),
    VARIABLE(kit),       VARIABLE(buttons),
};

static z80_machine *z80;
static GRand *chance;
static variable lent;
static uint16_t lent_address;
static GByteArray *kernel_writes; /* a port, then a value */
static GByteArray *twin_writes;
static uint64_t last_write_time;
static uint64_t shortest_gap;
static uint64_t call_time;
static uint64_t fast_write_time;
static uint32_t last_cycles;

static void log_write(void *writes, uint8_t port, uint8_t value) {
    g_byte_array_append(writes, (const uint8_t[]){port, value}, 2);
}

static void log_kernel_write(void *writes, uint8_t port, uint8_t value) {
    log_write(writes, port, value);
    if (port == PORT_VDP_DATA) {
        if (z80_cycles(z80) - last_write_time < PICTURE_WRITE_CYCLES) {
            fast_write_time = z80_cycles(z80);
        }
        shortest_gap = MIN(shortest_gap, z80_cycles(z80) - last_write_time);
        last_write_time = z80_cycles(z80);
    }
}

int twins_load(void **state) {
    (void)state;
    z80 = z80_new();
    chance = g_rand_new_with_seed(1);
    kernel_writes = g_byte_array_new();
    twin_writes = g_byte_array_new();
    z80_set_ports(z80, (z80_ports){.out = log_kernel_write, .user = kernel_writes});
    machine_set_tap(log_write, twin_writes);
    return !z80_load_rom(z80, BUILD_DIR "/thetawing.rom", NULL) ||
           !z80_load_symbols(z80, BUILD_DIR "/thetawing.sym", NULL);
}

int twins_between(int least, int most) {
    return g_rand_int_range(chance, least, most + 1);
}

void twins_scramble(void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = (uint8_t)g_rand_int(chance);
    }
}

uint8_t twins_near(const int *edges, size_t count) {
    int edge = edges[twins_between(0, (int)count - 1)];
    return (uint8_t)(twins_between(0, 1) ? edge + twins_between(-2, 2) : twins_between(0, 255));
}

uint16_t twins_symbol(const char *name) {
    return z80_symbol(z80, name);
}

void twins_poke(uint16_t address, uint8_t byte) {
    z80_poke(z80, address, byte);
}

uint16_t twins_lend(const void *bytes, size_t size) {
    assert_in_range(size, 1, TWINS_BUFFER_SIZE);
    lent = (variable){"the buffer", bytes, size};
    lent_address = (uint16_t)(twins_symbol("msx_ram_end") + twins_between(0, PAGE_SIZE));
    z80_write(z80, lent_address, bytes, size);
    return lent_address;
}

uint16_t twins_low(uint8_t byte) {
    return (uint16_t)(g_rand_int(chance) << 8 | byte);
}

z80_registers twins_call_with_stack(const char *kernel, z80_registers registers,
                                    const void *arguments, size_t size) {
    for (const variable *v = variables; v < variables + G_N_ELEMENTS(variables); v++) {
        z80_write(z80, twins_symbol(v->name), v->bytes, v->size);
    }
    g_byte_array_set_size(kernel_writes, 0);
    g_byte_array_set_size(twin_writes, 0);
    shortest_gap = UINT64_MAX;
    twins_scramble(&registers.f, sizeof registers.f);
    twins_scramble(&registers.bc, sizeof registers.bc);
    twins_scramble(&registers.ix, sizeof registers.ix);
    twins_scramble(&registers.iy, sizeof registers.iy);
    z80_registers after = registers;
    uint16_t address = z80_map_symbol(z80, kernel);
    g_autofree char *bank = g_strconcat(kernel, ".bank", NULL);
    if (z80_has_symbol(z80, bank)) {
        z80_call(z80, twins_symbol("msx_far_start"),
                 &(z80_registers){.a = (uint8_t)twins_symbol(bank)});
    }
    call_time = fast_write_time = z80_cycles(z80);
    last_cycles = z80_call_with_stack(z80, address, &after, arguments, size);
    assert_int_equal(z80_sp(z80), Z80_STACK_TOP);
    assert_int_equal(after.ix, registers.ix);
    return after;
}

z80_registers twins_call(const char *kernel, z80_registers registers) {
    return twins_call_with_stack(kernel, registers, NULL, 0);
}

uint32_t twins_cycles(void) {
    return last_cycles;
}

uint32_t twins_fast_write_cycles(void) {
    return (uint32_t)(fast_write_time - call_time);
}

void twins_set_assets(GBytes *banks) {
    static const size_t start = (size_t)ASSET_FIRST_BANK * Z80_BANK_SIZE;
    g_autofree char *rom = NULL;
    size_t rom_size = 0;
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(banks, &size);
    assert_true(g_file_get_contents(BUILD_DIR "/thetawing.rom", &rom, &rom_size, NULL));
    assert_true(start + size <= rom_size);
    memcpy(rom + start, bytes, size);
    g_autofree char *path = NULL;
    assert_true(g_close(g_file_open_tmp("twins-XXXXXX.rom", &path, NULL), NULL));
    assert_true(g_file_set_contents(path, rom, (gssize)rom_size, NULL));
    assert_true(z80_load_rom(z80, path, NULL));
    assert_int_equal(g_remove(path), 0);
    machine_set_assets(bytes, size);
}

static void assert_same(const variable *twin, const uint8_t *kernel) {
    const uint8_t *bytes = twin->bytes;
    for (size_t i = 0; i < twin->size; i++) {
        if (bytes[i] != kernel[i]) {
            fail_msg("byte %zu of %s is 0x%02X in C and 0x%02X in assembly", i, twin->name,
                     bytes[i], kernel[i]);
        }
    }
}

static void assert_same_at(const variable *twin, uint16_t address) {
    g_autofree uint8_t *kernel = g_malloc(twin->size);
    z80_read(z80, address, kernel, twin->size);
    assert_same(twin, kernel);
}

void twins_assert_agree(void) {
    for (const variable *v = variables; v < variables + G_N_ELEMENTS(variables); v++) {
        assert_same_at(v, twins_symbol(v->name));
    }
    assert_same_at(&lent, lent_address);
    lent.size = 0;
    assert_int_equal(kernel_writes->len, twin_writes->len);
    assert_same(&(variable){"the port writes", twin_writes->data, twin_writes->len},
                kernel_writes->data);
}

void twins_assert_agree_in_picture(void) {
    twins_assert_agree();
    assert_in_range(shortest_gap, PICTURE_WRITE_CYCLES, UINT64_MAX);
}
