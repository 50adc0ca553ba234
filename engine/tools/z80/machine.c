#include "engine/tools/z80/machine.h"

#define MAPPER_START 0x6000
#define MAPPER_END 0x8000
#define MAPPER_STEP 0x800
#define FLOATING_BUS 0xFF
/* No routine runs code at the last byte of memory, so arriving there means it has returned. */
#define RETURN_ADDRESS 0xFFFF

uint8_t z80_peek(const z80_machine *z80, uint16_t address) {
    return z80->windows[address / Z80_BANK_SIZE][address % Z80_BANK_SIZE];
}

uint16_t z80_peek16(const z80_machine *z80, uint16_t address) {
    return (uint16_t)(z80_peek(z80, address) | z80_peek(z80, (uint16_t)(address + 1)) << 8);
}

void z80_map_bank(z80_machine *z80, uint16_t address, uint8_t bank) {
    g_assert(z80->rom != NULL && address >= Z80_ROM_START && address < Z80_ROM_END);
    z80->windows[address / Z80_BANK_SIZE] = z80->rom + bank % z80->rom_banks * Z80_BANK_SIZE;
}

void z80_poke(z80_machine *z80, uint16_t address, uint8_t value) {
    if (z80->rom == NULL || address < Z80_ROM_START || address >= Z80_ROM_END) {
        z80->ram[address] = value;
    } else if (address >= MAPPER_START && address < MAPPER_END) {
        int window = (address - MAPPER_START) / MAPPER_STEP;
        z80_map_bank(z80, (uint16_t)(Z80_ROM_START + window * Z80_BANK_SIZE), value);
    }
}

void z80_poke16(z80_machine *z80, uint16_t address, uint16_t value) {
    z80_poke(z80, address, (uint8_t)value);
    z80_poke(z80, (uint16_t)(address + 1), (uint8_t)(value >> 8));
}

void z80_read(const z80_machine *z80, uint16_t address, void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = z80_peek(z80, (uint16_t)(address + i));
    }
}

void z80_write(z80_machine *z80, uint16_t address, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        z80_poke(z80, (uint16_t)(address + i), ((const uint8_t *)bytes)[i]);
    }
}

static Z80EX_BYTE on_read(G_GNUC_UNUSED Z80EX_CONTEXT *cpu, Z80EX_WORD address, int is_opcode,
                          void *machine) {
    z80_machine *z80 = machine;
    if (is_opcode) {
        z80->waits++;
    } else if (z80->watcher != NULL) {
        z80->watcher(z80->watcher_user, address);
    }
    return z80_peek(z80, address);
}

static void on_write(G_GNUC_UNUSED Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value,
                     void *machine) {
    z80_poke(machine, address, value);
}

static Z80EX_BYTE on_in(G_GNUC_UNUSED Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *machine) {
    const z80_ports *ports = &((z80_machine *)machine)->ports;
    return ports->in != NULL ? ports->in(ports->user, (uint8_t)port) : FLOATING_BUS;
}

static void on_out(G_GNUC_UNUSED Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE value,
                   void *machine) {
    const z80_ports *ports = &((z80_machine *)machine)->ports;
    if (ports->out != NULL) {
        ports->out(ports->user, (uint8_t)port, value);
    }
}

static Z80EX_BYTE on_vector(G_GNUC_UNUSED Z80EX_CONTEXT *cpu, G_GNUC_UNUSED void *machine) {
    return FLOATING_BUS;
}

z80_machine *z80_new(void) {
    z80_machine *z80 = g_new0(z80_machine, 1);
    z80->cpu = z80ex_create(on_read, z80, on_write, z80, on_in, z80, on_out, z80, on_vector, z80);
    z80->symbols = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t window = 0; window < Z80_WINDOWS; window++) {
        z80->windows[window] = z80->ram + window * Z80_BANK_SIZE;
    }
    z80_jump(z80, 0, Z80_STACK_TOP);
    return z80;
}

void z80_free(z80_machine *z80) {
    z80ex_destroy(z80->cpu);
    g_hash_table_unref(z80->symbols);
    g_free(z80->rom);
    g_free(z80);
}

void z80_set_ports(z80_machine *z80, z80_ports ports) {
    z80->ports = ports;
}

void z80_watch_reads(z80_machine *z80, void (*watcher)(void *user, uint16_t address), void *user) {
    z80->watcher = watcher;
    z80->watcher_user = user;
}

uint32_t z80_step(z80_machine *z80) {
    uint32_t cycles = 0;
    z80->waits = 0;
    do { /* z80ex takes a prefix as a step of its own */
        cycles += (uint32_t)z80ex_step(z80->cpu);
    } while (z80ex_last_op_type(z80->cpu) != 0 && cycles < Z80_CALL_LIMIT);
    cycles += z80->waits;
    z80->cycles += cycles;
    return cycles;
}

bool z80_interrupt(z80_machine *z80) {
    int cycles = z80ex_int(z80->cpu);
    if (cycles != 0) {
        z80->cycles += (uint64_t)cycles + 1; /* the acknowledgement waits like an opcode fetch */
    }
    return cycles != 0;
}

z80_registers z80_get_registers(const z80_machine *z80) {
    uint16_t af = z80ex_get_reg(z80->cpu, regAF);
    return (z80_registers){.a = (uint8_t)(af >> 8),
                           .f = (uint8_t)af,
                           .bc = z80ex_get_reg(z80->cpu, regBC),
                           .de = z80ex_get_reg(z80->cpu, regDE),
                           .hl = z80ex_get_reg(z80->cpu, regHL),
                           .ix = z80ex_get_reg(z80->cpu, regIX),
                           .iy = z80ex_get_reg(z80->cpu, regIY)};
}

void z80_set_registers(z80_machine *z80, const z80_registers *registers) {
    z80ex_set_reg(z80->cpu, regAF, (uint16_t)(registers->a << 8 | registers->f));
    z80ex_set_reg(z80->cpu, regBC, registers->bc);
    z80ex_set_reg(z80->cpu, regDE, registers->de);
    z80ex_set_reg(z80->cpu, regHL, registers->hl);
    z80ex_set_reg(z80->cpu, regIX, registers->ix);
    z80ex_set_reg(z80->cpu, regIY, registers->iy);
}

uint32_t z80_call_with_stack(z80_machine *z80, uint16_t address, z80_registers *registers,
                             const void *arguments, size_t size) {
    uint16_t sp = (uint16_t)(Z80_STACK_TOP - size - 2);
    z80_poke16(z80, sp, RETURN_ADDRESS);
    z80_write(z80, (uint16_t)(sp + 2), arguments, size);
    z80_jump(z80, address, sp);
    if (registers != NULL) {
        z80_set_registers(z80, registers);
    }
    uint32_t cycles = Z80_CALL_CYCLES;
    z80->cycles += Z80_CALL_CYCLES;
    while (z80_pc(z80) != RETURN_ADDRESS) {
        cycles += z80_step(z80);
        if (cycles > Z80_CALL_LIMIT) {
            g_error("the routine at %04X did not return; it is at %04X", address, z80_pc(z80));
        }
    }
    if (registers != NULL) {
        *registers = z80_get_registers(z80);
    }
    return cycles;
}

uint32_t z80_call(z80_machine *z80, uint16_t address, z80_registers *registers) {
    return z80_call_with_stack(z80, address, registers, NULL, 0);
}

uint64_t z80_cycles(const z80_machine *z80) {
    return z80->cycles;
}

bool z80_halted(const z80_machine *z80) {
    return z80ex_doing_halt(z80->cpu) != 0;
}

uint16_t z80_pc(const z80_machine *z80) {
    return z80ex_get_reg(z80->cpu, regPC);
}

uint16_t z80_sp(const z80_machine *z80) {
    return z80ex_get_reg(z80->cpu, regSP);
}

void z80_jump(z80_machine *z80, uint16_t pc, uint16_t sp) {
    z80ex_set_reg(z80->cpu, regPC, pc);
    z80ex_set_reg(z80->cpu, regSP, sp);
}
