#include "game/stages.h"

#include "asset_ids.h"

uint8_t stages_count(void) {
    return *asset_open(ASSET_STAGE_LIST);
}

const stage_entry *stages_entry(uint8_t index) {
    const stage_list *list = (const stage_list *)asset_open(ASSET_STAGE_LIST);
    uint8_t last = (uint8_t)(list->count - 1);
    return &list->entries[index < last ? index : last];
}

const stage_entry *stages_select(uint8_t index) {
    const stage_entry *entry = stages_entry(index);
    asset_locals = entry->locals;
    return entry;
}
