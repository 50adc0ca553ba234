#include "engine/host/openmsx/lockstep.h"

#include "engine/core/hardware.h"
#include "engine/core/video.h"
#include "engine/host/machine.h"
#include "engine/host/openmsx/profile.h"
#include "engine/host/replay/playback.h"

#include <string.h>

#define CONTROL_16_KB 0x80     /* an MSX2's chip has no such bit, and reads it as 0 */
#define PSG_SOUND_REGISTERS 14 /* the last two are the joystick's */

typedef struct {
    const replay *recording;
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
    for (const state_region *r = machine_game->regions; r->size; r++) {
        add_block(both, (cartridge_block){DEVICE_RAM, r->name, r->size}, r->bytes);
    }
    add_block(both, (cartridge_block){DEVICE_VRAM, "VRAM", VDP_VRAM_SIZE}, machine_vdp.vram);
    add_block(both, (cartridge_block){DEVICE_VDP, "VDP registers", VDP_REGISTER_COUNT},
              machine_vdp.registers);
    add_block(both, (cartridge_block){DEVICE_PSG, "PSG registers", PSG_SOUND_REGISTERS},
              machine_psg.registers);
}

/* A game may show its dropped frames, so one of those is a cause of differences too. */
static char *mention_dropped_frame(const cartridge_record *record) {
    profile_faults dropped = profile_of(record).dropped;
    return dropped.count ? g_strdup_printf(", which dropped a frame at tick %u", dropped.first_tick)
                         : g_strdup("");
}

static bool compare(const cartridge_block *block, const uint8_t *desktop, const uint8_t *cartridge,
                    const cartridge_record *record, GError **error) {
    uint8_t registers[VDP_REGISTER_COUNT];
    if (block->device == DEVICE_VDP && record->is_msx2) {
        desktop = memcpy(registers, desktop, sizeof registers);
        registers[VDP_CONTROL] &= (uint8_t)~CONTROL_16_KB;
    }
    if (memcmp(desktop, cartridge, block->size) == 0) {
        return true;
    }
    guint ticks_done = record->frames->len;
    g_autofree char *dropped = mention_dropped_frame(record);
    size_t at = 0;
    while (desktop[at] == cartridge[at]) {
        at++;
    }
    g_autofree char *when =
        ticks_done ? g_strdup_printf("tick %u", ticks_done - 1) : g_strdup("boot");
    g_set_error(
        error, OPENMSX_ERROR, OPENMSX_ERROR_DIFFERS,
        "%s: byte %zu (0x%04zX) of %s is 0x%02X on the desktop and 0x%02X on the cartridge%s", when,
        at, at, block->name, desktop[at], cartridge[at], dropped);
    return false;
}

static bool follow(void *context, const cartridge_record *record, const uint8_t *bytes,
                   GError **error) {
    const comparison *both = context;
    guint ticks_done = record->frames->len;
    if (ticks_done == 0) {
        hw_is_50hz = record->is_50hz;
        hw_can_switch_rate = record->is_50hz && record->is_msx2;
        playback_power_on(both->recording);
    } else {
        machine_tick(replay_buttons(both->recording, ticks_done - 1));
    }
    for (guint i = 0; i < both->blocks->len; i++) {
        const cartridge_block *block = &g_array_index(both->blocks, cartridge_block, i);
        if (!compare(block, both->natives->pdata[i], bytes, record, error)) {
            return false;
        }
        bytes += block->size;
    }
    if (both->observer && ticks_done > 0) {
        both->observer(both->context, ticks_done - 1);
    }
    return true;
}

cartridge_record *lockstep_play(const openmsx_options *openmsx, const replay *recording,
                                lockstep_observer *observer, void *context, GError **error) {
    g_autoptr(GArray) blocks = g_array_new(FALSE, FALSE, sizeof(cartridge_block));
    g_autoptr(GPtrArray) natives = g_ptr_array_new();
    comparison both = {recording, observer, context, blocks, natives};
    list_blocks(&both);
    const cartridge_options options = {
        .openmsx = *openmsx,
        .blocks = &g_array_index(blocks, cartridge_block, 0),
        .block_count = blocks->len,
        .watcher = follow,
        .context = &both,
    };
    cartridge_record *record = cartridge_play(&options, recording, error);
    hw_is_50hz = false;
    hw_can_switch_rate = false;
    return record;
}
