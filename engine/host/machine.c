#include "engine/host/machine.h"

#include "engine/core/asset.h"
#include "engine/core/hardware.h"
#include "engine/host/checksum.h"

#include <stdlib.h>
#include <string.h>

const game_descriptor *machine_game;
vdp_chip machine_vdp;
psg_chip machine_psg;

uint16_t hw_dropped_frames;
bool hw_is_50hz;
bool hw_can_switch_rate;

static machine_tap *tap;
static void *tap_context;
static const uint8_t *assets;
static size_t asset_size;

void machine_insert(const game_descriptor *game) {
    machine_game = game;
    the_words = game->words;
}

void machine_set_assets(const uint8_t *image, size_t size) {
    assets = image;
    asset_size = size;
}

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
    if (bank < ASSET_FIRST_BANK || offset >= asset_size) {
        abort(); /* a fault in the game: no asset lies there */
    }
    return assets + offset;
}

void hw_switch_frame_rate(void) {
    hw_is_50hz = hw_is_50hz != hw_can_switch_rate;
}

void hw_wait_frame(void) {
}

static void clear_machine(const void *setup) {
    uint8_t wanted[SETUP_SIZE_LIMIT];
    memcpy(wanted, setup, the_words->setup_size); /* it may be the game's own */
    vdp_reset(&machine_vdp);
    psg_reset(&machine_psg);
    for (const state_region *region = machine_game->regions; region->size; region++) {
        memset(region->bytes, 0, region->size);
    }
    memcpy(machine_game->setup.bytes, wanted, the_words->setup_size);
}

void machine_power_on(const void *setup) {
    clear_machine(setup);
    machine_game->boot();
}

void machine_power_on_with_scores(const void *setup, const void *table) {
    uint8_t wanted[SCORE_COUNT_LIMIT * SCORE_SIZE_LIMIT];
    size_t size = words_score_table_size();
    memcpy(wanted, table, size); /* it may be the game's own */
    clear_machine(setup);
    memcpy(machine_game->scores.table.bytes, wanted, size);
    machine_game->scores.boot_around();
}

void machine_tick(button_mask down) {
    machine_game->tick(down);
}

uint32_t machine_score(void) {
    return machine_game->status().score;
}

uint32_t machine_state_hash(void) {
    uint32_t hash = 0;
    for (const state_region *region = machine_game->regions; region->size; region++) {
        if (!region->kept) {
            hash = checksum_extend(hash, region->bytes, region->size);
        }
    }
    return hash;
}

typedef struct {
    vdp_chip vdp;
    psg_chip psg;
    uint8_t regions[];
} snapshot_layout;

size_t machine_snapshot_size(void) {
    size_t size = sizeof(snapshot_layout);
    for (const state_region *region = machine_game->regions; region->size; region++) {
        size += region->size;
    }
    return size;
}

void machine_save(void *snapshot) {
    snapshot_layout *saved = memset(snapshot, 0, machine_snapshot_size());
    memcpy(&saved->vdp, &machine_vdp, sizeof machine_vdp);
    memcpy(&saved->psg, &machine_psg, sizeof machine_psg);
    uint8_t *bytes = saved->regions;
    for (const state_region *region = machine_game->regions; region->size; region++) {
        memcpy(bytes, region->bytes, region->size);
        bytes += region->size;
    }
}

void machine_restore(const void *snapshot) {
    const snapshot_layout *saved = snapshot;
    memcpy(&machine_vdp, &saved->vdp, sizeof machine_vdp);
    memcpy(&machine_psg, &saved->psg, sizeof machine_psg);
    const uint8_t *bytes = saved->regions;
    for (const state_region *region = machine_game->regions; region->size; region++) {
        memcpy(region->bytes, bytes, region->size);
        bytes += region->size;
    }
}
