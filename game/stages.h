/* The stages of the game being played, in order: what the compiler makes of stages.txt. */
#ifndef GAME_STAGES_H
#define GAME_STAGES_H

#include "engine/core/asset.h"

#define STAGE_LIMIT 32
#define STAGE_CLEARED STAGE_LIMIT /* as the stage that a run reached: it beat them all */
#define STAGE_NAME_CELLS 6

typedef struct {
    asset_handle waves;              /* as game/play/stage_format.h describes */
    asset_handle card;               /* a stage_card */
    asset_handle locals;             /* for asset_locals */
    char name[STAGE_NAME_CELLS + 2]; /* padded with spaces to fill its cells; then zeros */
} stage_entry;

/* ASSET_STAGE_LIST. It holds only the first `count` entries. */
typedef struct {
    uint16_t count;
    stage_entry entries[STAGE_LIMIT];
} stage_list;

/* From 1 to STAGE_LIMIT. All three map a bank. */
uint8_t stages_count(void);

/* An index past the end, as in a score from a longer game, gives the last stage. The pointer lasts
 * as long as hw_map_bank's does. */
const stage_entry *stages_entry(uint8_t index);

/* The same, and makes the stage's local asset ids the valid ones. */
const stage_entry *stages_select(uint8_t index);

#endif
