#include "engine/host/machine.h"

#include "engine/core/asset.h"
#include "engine/core/hardware.h"
#include "engine/replay/names.h"
#include "engine/tools/assets/asset_image.h"
#include "game/run.h"
#include "game/state.h"

#include <glib.h>
#include <string.h>
#include <zlib.h>

vdp_chip machine_vdp;
psg_chip machine_psg;

uint16_t hw_dropped_frames;
bool hw_is_50hz;

static machine_tap *tap;
static void *tap_context;

void machine_set_tap(machine_tap *new_tap, void *context) {
    tap = new_tap;
    tap_context = context;
}

static void tell_tap(uint8_t port, uint8_t value) {
    if (tap) {
        tap(tap_context, port, value);
    }
}

void hw_vdp_data(uint8_t byte) {
    vdp_write_data(&machine_vdp, byte);
    tell_tap(PORT_VDP_DATA, byte);
}

void hw_vdp_control(uint8_t byte) {
    vdp_write_control(&machine_vdp, byte);
    tell_tap(PORT_VDP_CONTROL, byte);
}

void hw_psg_write(uint8_t reg, uint8_t value) {
    psg_write(&machine_psg, reg, value);
    tell_tap(PORT_PSG_REGISTER, reg);
    tell_tap(PORT_PSG_VALUE, value);
}

const uint8_t *hw_map_bank(uint8_t bank) {
    size_t offset = (size_t)(bank - ASSET_FIRST_BANK) * HW_BANK_SIZE;
    g_assert(bank >= ASSET_FIRST_BANK && offset < asset_image_size);
    return asset_image + offset;
}

void hw_wait_frame(void) {
}

static void clear_machine(const game_setup_state *setup) {
    game_setup_state wanted = *setup; /* it may be the game's own */
    vdp_reset(&machine_vdp);
    psg_reset(&machine_psg);
    for (uint8_t i = 0; i < state_region_count; i++) {
        memset(state_regions[i].bytes, 0, state_regions[i].size);
    }
    game_setup = wanted;
}

void machine_power_on(const game_setup_state *setup) {
    clear_machine(setup);
    game_boot();
}

void machine_power_on_with_scores(const game_setup_state *setup,
                                  const high_score table[HIGH_SCORE_COUNT]) {
    high_scores_state scores = {0};
    memcpy(scores.entries, table, sizeof scores.entries);
    clear_machine(setup);
    high_scores = scores;
    game_restart();
}

void machine_tick(button_mask down) {
    game_tick(down);
}

uint32_t machine_score(void) {
    return score_to_number(&run.points);
}

uint32_t machine_state_hash(void) {
    uLong hash = 0;
    for (uint8_t i = 0; i < state_region_count; i++) {
        if (!state_regions[i].kept) {
            hash = crc32(hash, state_regions[i].bytes, state_regions[i].size);
        }
    }
    return (uint32_t)hash;
}

typedef struct {
    vdp_chip vdp;
    psg_chip psg;
    uint8_t regions[];
} snapshot_layout;

size_t machine_snapshot_size(void) {
    size_t size = sizeof(snapshot_layout);
    for (uint8_t i = 0; i < state_region_count; i++) {
        size += state_regions[i].size;
    }
    return size;
}

void machine_save(void *snapshot) {
    snapshot_layout *saved = memset(snapshot, 0, machine_snapshot_size());
    memcpy(&saved->vdp, &machine_vdp, sizeof machine_vdp);
    memcpy(&saved->psg, &machine_psg, sizeof machine_psg);
    uint8_t *bytes = saved->regions;
    for (uint8_t i = 0; i < state_region_count; bytes += state_regions[i++].size) {
        memcpy(bytes, state_regions[i].bytes, state_regions[i].size);
    }
}

void machine_restore(const void *snapshot) {
    const snapshot_layout *saved = snapshot;
    memcpy(&machine_vdp, &saved->vdp, sizeof machine_vdp);
    memcpy(&machine_psg, &saved->psg, sizeof machine_psg);
    const uint8_t *bytes = saved->regions;
    for (uint8_t i = 0; i < state_region_count; bytes += state_regions[i++].size) {
        memcpy(state_regions[i].bytes, bytes, state_regions[i].size);
    }
}
