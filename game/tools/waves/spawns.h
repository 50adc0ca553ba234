/* The lines that bring enemies in: a stage's waves, and a fight's parts and waves. */
#ifndef WAVES_SPAWNS_H
#define WAVES_SPAWNS_H

#include "engine/tools/assets/scenery/route.h"
#include "game/tools/waves/builder.h"

/* One enemy of an `at` line, until the course is known. */
typedef struct {
    stage_cue cue;
    int line;  /* scrolled when its row comes into view */
    int delay; /* from then */
    int text_line;
    int number; /* in its wave, from 1 */
} wave_member;

/* After the word "at". */
bool spawns_read_wave(stage_builder *builder);

/* Gives the stage's waves their ticks, and adds them to the block. */
void spawns_add_waves(stage_builder *builder, const route *way);

/* What the parts of a phase come to. */
typedef struct {
    int count;
    int vital_strength;
    int last_vital_tick;
} part_totals;

/* After the word "part", in a phase; or with no totals, `tick` ticks into an arrival or a death. */
bool spawns_read_part(stage_builder *builder, int tick, part_totals *totals);

/* After the word "wave", in a phase. */
bool spawns_read_phase_wave(stage_builder *builder);

/* Adds builder->cues to the block, in order of tick, and empties it. */
stage_place spawns_add_cues(stage_builder *builder);

#endif
