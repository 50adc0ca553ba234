/* Compiles a PNG of 16 by 4 glyphs to the bare patterns that engine/core/text.h reads.
 * Every pixel that is neither transparent nor black is ink. */
#ifndef ASSETS_FONT_H
#define ASSETS_FONT_H

#include "engine/tools/assets/pack.h"

/* The font must be the first asset in the pack. */
asset_compiler font_compile;

#endif
