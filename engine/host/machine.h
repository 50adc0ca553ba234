/* Any game on software chips: this machine's side of engine/core/hardware.h. It needs the C
 * library alone. A game's state is global, so there is one machine in a process. */
#ifndef HOST_MACHINE_H
#define HOST_MACHINE_H

#include "engine/chips/psg.h"
#include "engine/chips/vdp.h"
#include "engine/descriptor/descriptor.h"

#include <stddef.h>

/* Both come before all else. The asset image is whole banks from ASSET_FIRST_BANK up, and is not
 * copied. After changing it, power the machine on again. */
void machine_insert(const game_descriptor *game);
void machine_set_assets(const uint8_t *image, size_t size);

extern const game_descriptor *machine_game;
extern vdp_chip machine_vdp;
extern psg_chip machine_psg;

/* The MSX's own port numbers. A PSG write is a register, then a value. */
enum {
    PORT_VDP_DATA = 0x98,
    PORT_VDP_CONTROL = 0x99,
    PORT_PSG_REGISTER = 0xA0,
    PORT_PSG_VALUE = 0xA1
};

/* Sees every chip write from now on. NULL stops it. */
typedef void machine_tap(void *context, uint8_t port, uint8_t value);
void machine_set_tap(machine_tap *tap, void *context);

/* Resets the chips and all of the game's state, and boots with the game's own setup struct. */
void machine_power_on(const void *setup);

/* The same, with this table in place of the default high scores before any scene is entered. */
void machine_power_on_with_scores(const void *setup, const void *table);

void machine_tick(button_mask down);

/* The run's score as a number. */
uint32_t machine_score(void);

/* CRC-32 of the state regions that are not kept. */
uint32_t machine_state_hash(void);

/* The game's state and both chips, as one block of machine_snapshot_size() bytes. */
size_t machine_snapshot_size(void);
void machine_save(void *snapshot);
void machine_restore(const void *snapshot);

#endif
