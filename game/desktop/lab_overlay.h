/* Puts the lab's panel in the window while the arena is the current scene. */
#ifndef DESKTOP_LAB_OVERLAY_H
#define DESKTOP_LAB_OVERLAY_H

#include "engine/sdl/play.h"

/* What it opens is a lab_window. */
extern const play_overlay lab_overlay;

#endif
