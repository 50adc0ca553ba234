/* A bare Z80 with the MSX's wait state, for testing and timing routines without an emulator.
 *
 * There is no BIOS, slot or video chip: 64 KB of RAM that starts zeroed, an optional ASCII8 ROM
 * over 0x4000-0xBFFF, and ports that the caller answers. Interrupts start disabled. */
#ifndef TOOLS_Z80_H
#define TOOLS_Z80_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define Z80_BANK_SIZE 0x2000
#define Z80_STACK_TOP 0xF380    /* where the BIOS's RAM would begin */
#define Z80_CALL_CYCLES 18      /* of the `call` instruction, which z80_call counts in */
#define Z80_CALL_LIMIT 50000000 /* cycles after which a routine is taken to hang */

typedef struct z80_machine z80_machine;

/* SDCC passes a first argument in A or HL and a second in L (after A) or DE, and returns 8 bits in
 * A, 16 in DE and 32 in HL:DE. */
typedef struct {
    uint8_t a, f;
    uint16_t bc, de, hl, ix, iy;
} z80_registers;

/* Either may be NULL: reads then give 0xFF, and writes are lost. */
typedef struct {
    uint8_t (*in)(void *user, uint8_t port);
    void (*out)(void *user, uint8_t port, uint8_t value);
    void *user;
} z80_ports;

z80_machine *z80_new(void);
void z80_free(z80_machine *z80);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(z80_machine, z80_free)

void z80_set_ports(z80_machine *z80, z80_ports ports);

/* ---- Loading ---- */

/* An ASCII8 ROM. The four windows show banks 0, 1, 2 and 3. */
bool z80_load_rom(z80_machine *z80, const char *path, GError **error);

/* The same from a copy of these bytes, padded to a whole bank. */
void z80_insert_rom(z80_machine *z80, const void *bytes, size_t size);

/* Intel HEX, into RAM. */
bool z80_load_ihx(z80_machine *z80, const char *path, GError **error);

/* Lines of `name: equ 0C000h`, or the `DEF _name 0xC000` of a linker's .noi file, whose leading
 * underscore is dropped. A line for `name.bank` gives the bank of banked code. */
bool z80_load_symbols(z80_machine *z80, const char *path, GError **error);

bool z80_has_symbol(const z80_machine *z80, const char *name);

/* An unknown name is a mistake in the program: it aborts, naming it. */
uint16_t z80_symbol(const z80_machine *z80, const char *name);

/* z80_symbol, and if the name is banked, maps its bank there. */
uint16_t z80_map_symbol(z80_machine *z80, const char *name);

/* ---- Memory, as the CPU sees it ---- */

/* Shows a ROM bank in the window that holds `address`. */
void z80_map_bank(z80_machine *z80, uint16_t address, uint8_t bank);

uint8_t z80_peek(const z80_machine *z80, uint16_t address);
uint16_t z80_peek16(const z80_machine *z80, uint16_t address);
void z80_poke(z80_machine *z80, uint16_t address, uint8_t value);
void z80_poke16(z80_machine *z80, uint16_t address, uint16_t value);
void z80_read(const z80_machine *z80, uint16_t address, void *bytes, size_t size);
void z80_write(z80_machine *z80, uint16_t address, const void *bytes, size_t size);

/* `watcher` hears of every read of memory that is not an opcode fetch. NULL ends it. */
void z80_watch_reads(z80_machine *z80, void (*watcher)(void *user, uint16_t address), void *user);

/* ---- Running ---- */

/* Calls a routine on an empty stack and returns its cycles, call and return included. `registers`
 * goes in and comes back; it may be NULL. Aborts after Z80_CALL_LIMIT. */
uint32_t z80_call(z80_machine *z80, uint16_t address, z80_registers *registers);

/* The same with arguments on the stack, first argument first. Pushing them is not counted. */
uint32_t z80_call_with_stack(z80_machine *z80, uint16_t address, z80_registers *registers,
                             const void *arguments, size_t size);

/* Runs one instruction and returns its cycles. */
uint32_t z80_step(z80_machine *z80);

/* Raises the interrupt line for an instant, with 0xFF on the bus. False if it was not taken. */
bool z80_interrupt(z80_machine *z80);

/* Since z80_new. Inside a port callback: at the start of the `in` or `out`. */
uint64_t z80_cycles(const z80_machine *z80);

z80_registers z80_get_registers(const z80_machine *z80);
void z80_set_registers(z80_machine *z80, const z80_registers *registers);

bool z80_halted(const z80_machine *z80);
uint16_t z80_pc(const z80_machine *z80);
uint16_t z80_sp(const z80_machine *z80);
void z80_jump(z80_machine *z80, uint16_t pc, uint16_t sp);

#endif
