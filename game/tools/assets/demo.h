/* Compiles a replay to the demo_flight of game/demo.h. */
#ifndef ASSETS_DEMO_H
#define ASSETS_DEMO_H

#include "engine/tools/assets/pack.h"

asset_compiler demo_compile;

#endif
