/* Bosses and mid-bosses: their pictures, and their phases. */
#ifndef WAVES_BOSS_H
#define WAVES_BOSS_H

#include "game/tools/waves/builder.h"

/* After the words "boss" and "midboss". Each finishes the fight before it. */
bool boss_read(stage_builder *builder);
bool boss_read_midboss(stage_builder *builder);

/* After the word "phase", up to the "end" that closes it. */
bool boss_read_phase(stage_builder *builder);

/* At the end of the file: finishes the last fight, and adds every phase to the block. */
void boss_add_phases(stage_builder *builder);

#endif
