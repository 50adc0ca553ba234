/* Timelines: how a boss arrives and how it dies, as lists of cues. */
#ifndef WAVES_TIMELINE_H
#define WAVES_TIMELINE_H

#include "game/tools/waves/builder.h"

/* After the words "arrival" and "death", up to the "end" that closes each. */
bool timeline_read_arrival(stage_builder *builder);
bool timeline_read_death(stage_builder *builder);

/* Gives the fight that has been read a plain one of each that it lacks. */
void timeline_add_defaults(stage_builder *builder);

#endif
