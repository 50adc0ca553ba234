#include "tests/assets/scroll_rig.h"

#include "engine/core/hardware.h"

#include <glib.h>

enum {
    END_OF_SPRITES = 208
};

vdp_chip rig_vdp;
static const uint8_t *rig_assets;

void hw_vdp_data(uint8_t byte) {
    vdp_write_data(&rig_vdp, byte);
}

void hw_vdp_control(uint8_t byte) {
    vdp_write_control(&rig_vdp, byte);
}

const uint8_t *hw_map_bank(uint8_t bank) {
    return rig_assets + (bank - ASSET_FIRST_BANK) * HW_BANK_SIZE;
}

void rig_start(const uint8_t *assets) {
    rig_assets = assets;
    vdp_reset(&rig_vdp);
    video_reset();
    video_show(true);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int address = 0; address < VRAM_SIZE; address++) {
        rig_vdp.vram[address] = (uint8_t)g_rand_int(random);
    }
    rig_vdp.vram[VRAM_SPRITES] = END_OF_SPRITES;
}
