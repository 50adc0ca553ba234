/* The scroll engine alone on a software VDP, with any asset image for its ROM. */
#ifndef TESTS_SCROLL_RIG_H
#define TESTS_SCROLL_RIG_H

#include "engine/chips/vdp.h"
#include "engine/core/scroll.h"

extern vdp_chip rig_vdp;

/* Sets the VDP up as the game does, and fills VRAM with seeded junk and no sprites. */
void rig_start(const uint8_t *assets);

#endif
