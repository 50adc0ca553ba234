/* The tables that the cartridge's field reads its velocities from (engine/core/field/sky.h). */
#ifndef ASSETS_VELOCITIES_H
#define ASSETS_VELOCITIES_H

#include "engine/core/field/sky.h"
#include "engine/tools/assets/pack.h"

/* Adds them, unless the pack has them, and gives their banks. */
void velocities_add(asset_pack *pack, uint8_t banks[VELOCITY_BANKS]);

#endif
