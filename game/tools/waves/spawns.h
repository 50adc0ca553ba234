/* The lines that bring enemies in: a stage's waves and a phase's parts. */
#ifndef WAVES_SPAWNS_H
#define WAVES_SPAWNS_H

#include "engine/core/scroll.h"
#include "game/tools/waves/builder.h"

enum {
    WAVE_TICKS_PER_ROW = 8 * SCROLL_TICKS_PER_LINE,
    WAVE_FIRST_ROW = SCREEN_ROWS + 1 /* the lowest that starts out of sight */
};

/* After the word "at". */
bool spawns_read_wave(stage_builder *builder);

/* After the word "part". Adds the health of those that the phase hangs on to `strength`. */
bool spawns_read_part(stage_builder *builder, int *strength);

/* Adds those read so far to the block, in order of tick, and starts a new list. */
stage_place spawns_add(stage_builder *builder);

#endif
