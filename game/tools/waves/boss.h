/* The boss: its picture, and its phases with their parts. */
#ifndef WAVES_BOSS_H
#define WAVES_BOSS_H

#include "game/tools/waves/builder.h"

/* After the word "boss". */
bool boss_read(stage_builder *builder);

/* After the word "phase", up to the "end" that closes it. */
bool boss_read_phase(stage_builder *builder);

#endif
