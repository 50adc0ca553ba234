/* Scripts: the paths that enemies fly and the patterns that they fire. */
#ifndef WAVES_SCRIPT_H
#define WAVES_SCRIPT_H

#include "game/tools/waves/builder.h"

/* After the word "script", up to the "end" that closes it. */
bool script_read(stage_builder *builder);

#endif
