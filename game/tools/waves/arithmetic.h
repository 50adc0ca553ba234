/* Sums in a waves file: whole numbers, parameters, the four directions, + - * // % and brackets.
 * EASY/NORMAL/HARD binds more loosely than any of those. */
#ifndef WAVES_ARITHMETIC_H
#define WAVES_ARITHMETIC_H

#include "game/tools/waves/builder.h"

/* `what` is the noun that a message calls the value by. */
bool arithmetic_evaluate(stage_builder *builder, const char *text, const char *what, int *value);

#endif
