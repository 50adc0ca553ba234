/* The VDP's picture in the window: scaled by a whole number, in either pixel shape. */
#ifndef PLATFORM_PICTURE_H
#define PLATFORM_PICTURE_H

#include "engine/chips/vdp.h"
#include "engine/host/store/settings.h"

#include <SDL.h>

/* Start it as zeros. */
typedef struct {
    vdp_picture newest;
    vdp_picture before;
    SDL_Texture *texture;
    int texture_width;
} picture_state;

void picture_free(picture_state *picture);

/* pixels is a PIXELS_... shape. */
int picture_width(int scale, int pixels);

/* The largest picture that fits in the middle of so much room, and never less than scale 1. */
SDL_Rect picture_area(SDL_Point room, int pixels);

/* Takes the picture of a new tick. */
void picture_take(picture_state *picture, const vdp_chip *vdp, const settings *options);

/* True if the newest tick looks other than the one before. */
bool picture_moves(const picture_state *picture);

/* newest_share, from 0 to 1, is how much of the newest tick is mixed with the one before. */
void picture_draw(picture_state *picture, SDL_Renderer *renderer, SDL_Rect area,
                  const settings *options, double newest_share);

#endif
