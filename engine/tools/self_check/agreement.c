#include "engine/tools/self_check/agreement.h"

#include "engine/host/machine.h"

#include <string.h>

enum {
    PSG_SOUND_REGISTERS = 14 /* the last two are the joystick's */
};

static bool agree(const char *name, const uint8_t *desktop, const uint8_t *cartridge, size_t size,
                  GError **error) {
    if (memcmp(desktop, cartridge, size) == 0) {
        return true;
    }
    size_t at = 0;
    while (desktop[at] == cartridge[at]) {
        at++;
    }
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                "byte %zu of %s is 0x%02X on the desktop and 0x%02X on the cartridge", at, name,
                desktop[at], cartridge[at]);
    return false;
}

/* State comes first, since a fault there is the cause of any in the chips. */
bool machines_agree(msx_machine *msx, GError **error) {
    for (const state_region *region = machine_game->regions; region->size; region++) {
        const uint8_t *on_cartridge = msx_variable(msx, region->name);
        if (!agree(region->name, region->bytes, on_cartridge, region->size, error)) {
            return false;
        }
    }
    return agree("VRAM", machine_vdp.vram, msx->vdp.vram, VDP_VRAM_SIZE, error) &&
           agree("the VDP's registers", machine_vdp.registers, msx->vdp.registers,
                 VDP_REGISTER_COUNT, error) &&
           agree("the PSG's registers", machine_psg.registers, msx->psg, PSG_SOUND_REGISTERS,
                 error);
}
