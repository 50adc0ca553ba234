#include "engine/host/openmsx/lockstep.h"

#include "engine/core/hardware.h"
#include "engine/host/machine.h"
#include "engine/host/replay/player.h"
#include "game/state.h"

#include <string.h>

#define PSG_SOUND_REGISTERS 14 /* the last two are the joystick's */

typedef struct {
    const replay *flight;
    lockstep_observer *observer;
    void *context;
    GArray *blocks;     /* of cartridge_block */
    GPtrArray *natives; /* the desktop's bytes for each */
} comparison;

static void add_block(comparison *both, cartridge_block block, void *native) {
    g_array_append_val(both->blocks, block);
    g_ptr_array_add(both->natives, native);
}

/* State comes first, since a fault there is the cause of any in the chips. */
static void list_blocks(comparison *both) {
    for (const state_region *r = state_regions; r < state_regions + state_region_count; r++) {
        add_block(both, (cartridge_block){DEVICE_RAM, r->name, r->size}, r->bytes);
    }
    add_block(both, (cartridge_block){DEVICE_VRAM, "VRAM", VDP_VRAM_SIZE}, machine_vdp.vram);
    add_block(both, (cartridge_block){DEVICE_VDP, "VDP registers", VDP_REGISTER_COUNT},
              machine_vdp.registers);
    add_block(both, (cartridge_block){DEVICE_PSG, "PSG registers", PSG_SOUND_REGISTERS},
              machine_psg.registers);
}

static bool compare(const cartridge_block *block, const uint8_t *desktop, const uint8_t *cartridge,
                    guint ticks_done, GError **error) {
    if (memcmp(desktop, cartridge, block->size) == 0) {
        return true;
    }
    size_t at = 0;
    while (desktop[at] == cartridge[at]) {
        at++;
    }
    g_autofree char *when =
        ticks_done ? g_strdup_printf("tick %u", ticks_done - 1) : g_strdup("boot");
    g_set_error(error, OPENMSX_ERROR, OPENMSX_ERROR_DIFFERS,
                "%s: byte %zu (0x%04zX) of %s is 0x%02X on the desktop and 0x%02X on the cartridge",
                when, at, at, block->name, desktop[at], cartridge[at]);
    return false;
}

static bool follow(void *context, const cartridge_record *record, const uint8_t *bytes,
                   GError **error) {
    const comparison *both = context;
    guint ticks_done = record->frames->len;
    if (ticks_done == 0) {
        hw_is_50hz = record->is_50hz;
        player_power_on(both->flight);
    } else {
        machine_tick(replay_buttons(both->flight, ticks_done - 1));
    }
    for (guint i = 0; i < both->blocks->len; i++) {
        const cartridge_block *block = &g_array_index(both->blocks, cartridge_block, i);
        if (!compare(block, both->natives->pdata[i], bytes, ticks_done, error)) {
            return false;
        }
        bytes += block->size;
    }
    if (both->observer && ticks_done > 0) {
        both->observer(both->context, ticks_done - 1);
    }
    return true;
}

cartridge_record *lockstep_play(const openmsx_options *openmsx, const replay *flight,
                                lockstep_observer *observer, void *context, GError **error) {
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(cartridge_block));
    g_autoptr(GPtrArray) natives = g_ptr_array_new();
    comparison both = {flight, observer, context, blocks, natives};
    list_blocks(&both);
    const cartridge_options options = {
        .openmsx = *openmsx,
        .blocks = &g_array_index(blocks, cartridge_block, 0),
        .block_count = blocks->len,
        .watcher = follow,
        .context = &both,
    };
    cartridge_record *record = cartridge_play(&options, flight, error);
    hw_is_50hz = false;
    return record;
}
