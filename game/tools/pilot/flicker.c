#include "game/tools/pilot/flicker.h"

#include "engine/core/sprites.h"
#include "engine/host/machine.h"
#include "game/play/kit.h"

enum {
    TABLE_REGISTER = 5,
    TABLE_STEP = 128,
    STATUS_LINES = 8 /* no sprite is meant to show there */
};

/* The army's missiles share the player's patterns, but not their colour. */
static bool is_counted(const sprite_entry *sprite) {
    int slot = sprite->pattern / SPRITE_PATTERN_STEP;
    return slot >= SLOT_PICKUP || (slot >= SLOT_MISSILE && slot < SLOT_EXPLOSION &&
                                   sprite->colour % VDP_COLOUR_COUNT != kit.colours[KIT_MISSILE]);
}

void flicker_add(flicker_count *count) {
    const sprite_entry *table =
        (const sprite_entry *)&machine_vdp.vram[machine_vdp.registers[TABLE_REGISTER] * TABLE_STEP];
    uint8_t crowd[VDP_HEIGHT] = {0};
    for (int i = 0; i < SPRITE_LIMIT && table[i].y != SPRITE_END_OF_LIST; i++) {
        bool counted = is_counted(&table[i]);
        for (int row = 1; row <= SPRITE_SIZE; row++) {
            uint8_t line = (uint8_t)(table[i].y + row);
            if (line >= STATUS_LINES && line < VDP_HEIGHT) {
                bool cut = ++crowd[line] > SPRITES_TO_A_LINE;
                count->lines += counted;
                count->cut += counted && cut;
            }
        }
    }
}
