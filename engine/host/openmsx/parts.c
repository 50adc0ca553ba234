#include "engine/host/openmsx/parts.h"

#include "engine/host/machine.h"

static const game_part engine_parts[] = {
    {"input", "msx_read_buttons"}, {"scroll", "scroll_tick scroll_present"},
    {"upload", "sprites_present"}, {"sound", "sound_tick"},
    {"game", "game_tick"},         {0},
};

const game_part *parts_at(int index) {
    return (machine_game->parts ? machine_game->parts : engine_parts) + index;
}

int parts_count(void) {
    int count = 0;
    while (parts_at(count)->name) {
        count++;
    }
    return count;
}
