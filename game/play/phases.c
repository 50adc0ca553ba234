#include "game/play/phases.h"

#include "game/game.h"
#include "game/stages.h"

#include <string.h>

static const stage_header *open_stage(uint8_t stage) {
    const asset_handle *blocks = (const asset_handle *)asset_map(stages_entry(stage)->waves);
    return (const stage_header *)asset_map(blocks[game_setup.difficulty]);
}

uint8_t phases_count(uint8_t stage, bool midboss) {
    const stage_header *header = open_stage(stage);
    return midboss ? header->midboss_phases : header->boss_phases;
}

void phases_name(uint8_t stage, bool midboss, uint8_t phase, char name[PHASE_NAME_SIZE]) {
    const stage_header *header = open_stage(stage);
    const boss_phase *phases = (const boss_phase *)((const uint8_t *)header + header->phases);
    uint8_t index = (uint8_t)((midboss ? 0 : header->midboss_phases) + phase - 1);
    memcpy(name, phases[index].name, PHASE_NAME_SIZE);
}
