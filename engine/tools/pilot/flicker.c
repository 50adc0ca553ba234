#include "engine/tools/pilot/flicker.h"

#include "engine/core/sprites.h"
#include "engine/host/machine.h"
#include "game/play/kit.h"

enum {
    TABLE_REGISTER = 5,
    TABLE_STEP = 128,
    SPRITES_A_LINE = 4
};

typedef struct {
    uint8_t y;
    uint8_t x;
    uint8_t pattern;
    uint8_t colour;
} table_entry;

/* The army's missiles share the player's patterns, but not their colour. */
static bool is_counted(const table_entry *sprite) {
    int slot = sprite->pattern / SPRITE_PATTERN_STEP;
    return slot >= SLOT_PICKUP || (slot >= SLOT_MISSILE && slot < SLOT_EXPLOSION &&
                                   sprite->colour % VDP_COLOUR_COUNT != kit.colours[KIT_MISSILE]);
}

void flicker_add(flicker_count *count) {
    const table_entry *table =
        (const table_entry *)&machine_vdp.vram[machine_vdp.registers[TABLE_REGISTER] * TABLE_STEP];
    uint8_t crowd[VDP_HEIGHT] = {0};
    for (int i = 0; i < SPRITE_LIMIT && table[i].y != SPRITE_END_OF_LIST; i++) {
        bool counted = is_counted(&table[i]);
        for (int row = 1; row <= SPRITE_SIZE; row++) {
            uint8_t line = (uint8_t)(table[i].y + row);
            if (line < VDP_HEIGHT) {
                bool cut = ++crowd[line] > SPRITES_A_LINE;
                count->lines += counted;
                count->cut += counted && cut;
            }
        }
    }
}
