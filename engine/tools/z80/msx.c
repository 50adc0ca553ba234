#include "engine/tools/z80/msx.h"

#include "engine/tools/z80/machine.h"

#include <string.h>

enum {
    PORT_VDP_DATA = 0x98,
    PORT_VDP_CONTROL = 0x99,
    PORT_PSG_REGISTER = 0xA0,
    PORT_PSG_WRITE = 0xA1,
    NOTHING_PRESSED = 0xFF,
    HEADER_ENTRY = Z80_ROM_START + 2,
    HANG_FRAMES = 600,

    OPCODE_CALL = 0xCD,
    OPCODE_RETURN = 0xC9,
    OPCODE_JUMP_HL = 0xE9, /* how SDCC returns from a function that pops its arguments */
    CONDITION_BITS = 0x38,
    OPCODE_CALL_IF = 0xC4,
    OPCODE_RETURN_IF = 0xC0
};

static uint8_t read_port(void *machine, uint8_t port) {
    msx_machine *msx = machine;
    if (port == PORT_VDP_CONTROL) {
        return vdp_read_status(&msx->vdp);
    }
    return port == PORT_VDP_DATA ? vdp_read_data(&msx->vdp) : NOTHING_PRESSED;
}

static void write_port(void *machine, uint8_t port, uint8_t value) {
    msx_machine *msx = machine;
    if (port == PORT_VDP_DATA) {
        vdp_write_data(&msx->vdp, value);
    } else if (port == PORT_VDP_CONTROL) {
        vdp_write_control(&msx->vdp, value);
    } else if (port == PORT_PSG_REGISTER) {
        msx->psg_register = value % MSX_PSG_REGISTERS;
    } else if (port == PORT_PSG_WRITE) {
        msx->psg[msx->psg_register] = value;
    }
}

static void tell(const msx_machine *msx, void (*listener)(void *user)) {
    if (listener) {
        listener(msx->observer.user);
    }
}

static void begin_blank(msx_machine *msx) {
    bool showing = vdp_is_showing(&msx->vdp);
    msx->vdp.status |= VDP_STATUS_FRAME;
    msx->frame.loading |= !showing;
    if (msx->waiting || z80_halted(msx->z80)) {
        msx->waiting = false;
        msx->woke_at = msx->next_blank;
        tell(msx, msx->observer.woke);
    } else if (showing) {
        msx->frame.dropped++;
    }
    msx->next_blank += MSX_FRAME_CYCLES;
}

/* Only a tick's first wait ends its frame: any other follows the loading of a scene. */
static void begin_wait(msx_machine *msx) {
    msx->waiting = true;
    if (!msx->frame.cycles) {
        msx->frame.cycles = (uint32_t)(msx->z80->cycles - msx->woke_at);
    }
    tell(msx, msx->observer.waits);
}

static void step_observed(msx_machine *msx, uint16_t pc) {
    uint8_t opcode = z80_peek(msx->z80, pc);
    uint8_t family = opcode & (uint8_t)~CONDITION_BITS;
    z80_step(msx->z80);
    uint16_t next = z80_pc(msx->z80);
    if (opcode == OPCODE_CALL || (family == OPCODE_CALL_IF && next != pc + 3) ||
        msx->watched[next]) {
        tell(msx, msx->observer.called);
    } else if (opcode == OPCODE_RETURN || opcode == OPCODE_JUMP_HL ||
               (family == OPCODE_RETURN_IF && next != pc + 1)) {
        tell(msx, msx->observer.returned);
    }
}

/* Runs at least one instruction. */
static bool run_to(msx_machine *msx, uint16_t address, GError **error) {
    z80_machine *z80 = msx->z80;
    uint64_t deadline = z80->cycles + (uint64_t)HANG_FRAMES * MSX_FRAME_CYCLES;
    uint16_t pc = z80_pc(z80);
    do {
        if (pc == msx->wait_address) {
            begin_wait(msx);
        }
        if (msx->observer.called) {
            step_observed(msx, pc);
        } else {
            z80_step(z80);
        }
        if (msx->waiting && z80_halted(z80)) {
            z80->cycles = MAX(z80->cycles, msx->next_blank);
        }
        if (z80->cycles >= msx->next_blank) {
            begin_blank(msx);
        }
        if (msx->vdp.status & VDP_STATUS_FRAME) {
            z80_interrupt(z80);
        }
        pc = z80_pc(z80);
    } while (pc != address && z80->cycles < deadline);
    if (pc != address) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "the cartridge has hung at 0x%04X",
                    pc);
    }
    return pc == address;
}

msx_machine *msx_open(const char *rom, GError **error) {
    const char *extension = strrchr(rom, '.');
    g_autofree char *stem = g_strndup(rom, extension ? (size_t)(extension - rom) : strlen(rom));
    g_autofree char *symbols = g_strconcat(stem, ".sym", NULL);
    msx_machine *msx = g_new0(msx_machine, 1);
    msx->z80 = z80_new();
    if (!z80_load_rom(msx->z80, rom, error) || !z80_load_symbols(msx->z80, symbols, error)) {
        msx_free(msx);
        return NULL;
    }
    z80_set_ports(msx->z80, (z80_ports){read_port, write_port, msx});
    msx->tick_address = z80_symbol(msx->z80, "game_tick");
    msx->wait_address = z80_symbol(msx->z80, "hw_wait_frame");
    msx->next_blank = MSX_FRAME_CYCLES;
    z80_jump(msx->z80, z80_peek16(msx->z80, HEADER_ENTRY), Z80_STACK_TOP);
    if (!run_to(msx, z80_symbol(msx->z80, "game_boot"), error)) {
        msx_free(msx);
        return NULL;
    }
    return msx;
}

void msx_free(msx_machine *msx) {
    z80_free(msx->z80);
    g_free(msx);
}

void msx_replace_banks(msx_machine *msx, int first_bank, GBytes *bytes) {
    g_autoptr(GByteArray) rom = g_byte_array_new();
    g_byte_array_append(rom, msx->z80->rom, (guint)first_bank * Z80_BANK_SIZE);
    g_byte_array_append(rom, g_bytes_get_data(bytes, NULL), (guint)g_bytes_get_size(bytes));
    z80_insert_rom(msx->z80, rom->data, rom->len);
}

uint8_t *msx_variable(msx_machine *msx, const char *name) {
    return &msx->z80->ram[z80_symbol(msx->z80, name)];
}

bool msx_boot(msx_machine *msx, GError **error) {
    return run_to(msx, msx->tick_address, error);
}

bool msx_tick(msx_machine *msx, uint16_t buttons, msx_frame *frame, GError **error) {
    z80_registers registers = z80_get_registers(msx->z80);
    registers.hl = buttons;
    z80_set_registers(msx->z80, &registers);
    msx->frame = (msx_frame){0};
    bool ran = run_to(msx, msx->tick_address, error);
    if (frame) {
        *frame = msx->frame;
    }
    return ran;
}

void msx_watch(msx_machine *msx, const char *function) {
    msx->watched[z80_symbol(msx->z80, function)] = true;
}
