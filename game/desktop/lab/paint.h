/* The lab's panel on an SDL renderer. */
#ifndef LAB_PAINT_H
#define LAB_PAINT_H

#include "game/desktop/lab/screen.h"

#include <SDL.h>

/* Covers the renderer's output. *texture starts as NULL, and is the caller's to destroy. */
void lab_paint(lab_view *view, SDL_Renderer *renderer, SDL_Texture **texture);

/* Prints what a frame costs at that width on SDL's software renderer, with four methods, every
 * overlay on, and the ship and the turret both moving. */
bool lab_paint_benchmark(lab_view *view, int width, GError **error);

#endif
