/* A whole cartridge on the bare Z80, with a software video chip and the frame clock of an MSX1 at
 * 60 Hz. It needs no emulator, starts at once and counts cycles exactly.
 *
 * It leaves out the BIOS, the slots, the keyboard and the timing of VRAM: the buttons are handed
 * straight to game_tick. Those are tested in openMSX. */
#ifndef TOOLS_Z80_MSX_H
#define TOOLS_Z80_MSX_H

#include "engine/chips/vdp.h"
#include "engine/tools/z80/z80.h"

#define MSX_FRAME_CYCLES 59736
#define MSX_PSG_REGISTERS 16

/* From the vertical blank before a tick's rules until the game waits for the next one. */
typedef struct {
    uint32_t cycles;
    uint32_t dropped; /* blanks that came, with the screen on, while the game was not waiting */
    bool loading;     /* the screen was blanked during the tick */
} msx_frame;

/* Any of these may be NULL. */
typedef struct {
    void (*woke)(void *user);   /* the blank that the game waited for has come */
    void (*waits)(void *user);  /* it has called hw_wait_frame */
    void (*called)(void *user); /* after a `call`, or a jump to a function given to msx_watch */
    void (*returned)(void *user);
    void *user;
} msx_observer;

typedef struct {
    z80_machine *z80; /* with the cartridge's symbols */
    vdp_chip vdp;
    uint8_t psg[MSX_PSG_REGISTERS];
    msx_observer observer;

    /* The rest is private. */
    uint8_t watched[UINT16_MAX + 1];
    uint8_t psg_register;
    uint16_t tick_address;
    uint16_t wait_address;
    uint64_t next_blank;
    uint64_t woke_at;
    bool waiting;
    msx_frame frame;
} msx_machine;

/* Loads NAME.rom and the NAME.sym beside it, and runs as far as the call of game_boot, so that the
 * caller may write the game's setup to RAM. NULL on an error. */
msx_machine *msx_open(const char *rom, GError **error);
void msx_free(msx_machine *msx);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(msx_machine, msx_free)

/* Puts these bytes in place of the cartridge's from this bank on. Call it before msx_boot. */
void msx_replace_banks(msx_machine *msx, int first_bank, GBytes *bytes);

/* The bytes of a global in RAM. */
uint8_t *msx_variable(msx_machine *msx, const char *name);

/* Runs on to the first tick. These two fail if the cartridge hangs. */
bool msx_boot(msx_machine *msx, GError **error);

/* Runs one tick, and stops before the next. `frame` may be NULL. */
bool msx_tick(msx_machine *msx, uint16_t buttons, msx_frame *frame, GError **error);

/* The observer's `called` also hears of tail calls to this function, which is in the fixed area. */
void msx_watch(msx_machine *msx, const char *function);

#endif
