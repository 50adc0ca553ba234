/* Runs a kernel from the released ROM on a bare Z80, beside its C twin. A case sets up the C side's
 * variables, calls twins_call and then the twin, and ends with twins_assert_agree. */
#ifndef KERNELS_TWINS_H
#define KERNELS_TWINS_H

#include "tests/unit.h"

#include "engine/tools/z80/z80.h"

#define TWINS_CASES 4000
#define TWINS_BUFFER_SIZE 1024

/* cmocka's group set-up. */
int twins_load(void **state);

/* Seeded. Both ends are included. */
int twins_between(int least, int most);
void twins_scramble(void *bytes, size_t size);

/* Half of the time a byte within 2 of one of these, and otherwise any. */
uint8_t twins_near(const int *edges, size_t count);
#define NEAR(...) twins_near((int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

uint16_t twins_symbol(const char *name);

/* For a variable that holds a pointer, and so cannot be copied. */
void twins_poke(uint16_t address, uint8_t byte);

/* Copies up to TWINS_BUFFER_SIZE bytes to the Z80's free RAM, at any alignment. They are compared
 * too, after the next call. */
uint16_t twins_lend(const void *bytes, size_t size);

/* A register pair that carries one byte, with junk above it. */
uint16_t twins_low(uint8_t byte);

/* Copies the kernels' variables to the Z80 and calls the kernel. It must keep IX, as SDCC expects.
 */
z80_registers twins_call(const char *kernel, z80_registers registers);
z80_registers twins_call_with_stack(const char *kernel, z80_registers registers,
                                    const void *arguments, size_t size);

/* Of the last call: all of it, and up to its last VRAM write that was too fast for the picture. */
uint32_t twins_cycles(void);
uint32_t twins_fast_write_cycles(void);

/* Gives both sides these asset banks in place of the game's. */
void twins_set_assets(GBytes *banks);

/* The two left the same variables and made the same port writes. */
void twins_assert_agree(void);

/* The same, for a kernel that runs during the picture: its VRAM writes were far enough apart. */
void twins_assert_agree_in_picture(void);

#endif
