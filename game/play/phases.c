#include "game/play/phases.h"

#include "game/game.h"
#include "game/play/stage_format.h"
#include "game/stages.h"

uint8_t phases_count(uint8_t stage, bool midboss) {
    const asset_handle *blocks = (const asset_handle *)asset_map(stages_entry(stage)->waves);
    return midboss ? 0
                   : ((const stage_header *)asset_map(blocks[game_setup.difficulty]))->phase_count;
}

/* The waves language has no names for phases yet. */
void phases_name(uint8_t stage, bool midboss, uint8_t phase, char name[PHASE_NAME_SIZE]) {
    (void)stage;
    (void)midboss;
    (void)phase;
    name[0] = '\0';
}
