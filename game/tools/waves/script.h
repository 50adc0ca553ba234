/* Scripts: the paths that enemies fly, the patterns that they fire, and what the bullets do then.
 * This file reads their shape: definitions, calls, loops and tests. statements.h reads the rest. */
#ifndef WAVES_SCRIPT_H
#define WAVES_SCRIPT_H

#include "game/tools/waves/builder.h"

typedef enum {
    RUN_BY_ENEMY = 1,
    RUN_BY_VOLLEY = 2,
    RUN_BY_EITHER = RUN_BY_ENEMY | RUN_BY_VOLLEY
} script_runner;

/* After the word "script", up to the "end" that closes it. */
bool script_read(stage_builder *builder);

/* A script's name and arguments. Gives the block that it compiles to. */
bool script_read_call(stage_builder *builder, script_runner runner, asset_handle *handle);

#endif
