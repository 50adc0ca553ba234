/* The parts that a profile divides a frame into: the game's, or the engine's if it names none. */
#ifndef OPENMSX_PARTS_H
#define OPENMSX_PARTS_H

#include "engine/descriptor/descriptor.h"

int parts_count(void);
const game_part *parts_at(int index);

#endif
