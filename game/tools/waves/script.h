/* Scripts: the paths that enemies fly, the patterns that they fire, and what the bullets do then.
 * This file reads their shape: definitions, calls, loops and tests. statements.h reads the rest. */
#ifndef WAVES_SCRIPT_H
#define WAVES_SCRIPT_H

#include "game/tools/waves/builder.h"

/* After the word "script", up to the "end" that closes it. */
bool script_read(stage_builder *builder);

script_reader script_read_call;

#endif
