/* Counts full-screen flashes, after the rule for general flashes in WCAG 2: a flash is two opposing
 * changes of relative luminance, each of at least 10% over at least a quarter of the picture.
 * Luminance is averaged over tiles, so that fine detail in motion is no flash. */
#ifndef WATCH_FLASHES_H
#define WATCH_FLASHES_H

#include "engine/chips/vdp.h"

enum {
    FLASH_TILE = 8,
    FLASH_TILES = VDP_WIDTH / FLASH_TILE * (VDP_HEIGHT / FLASH_TILE),
    FLASH_FRAMES_A_SECOND = 60
};

/* Starts as zeros. */
typedef struct {
    int darkest[FLASH_TILES]; /* since the last change */
    int lightest[FLASH_TILES];
    int direction;                       /* of the last change: 1 is lighter, -1 darker */
    bool changed[FLASH_FRAMES_A_SECOND]; /* a ring of the last second */
    unsigned frames;
} flash_meter;

/* Takes the next frame, and returns the flashes in the last second. */
double flashes_watch(flash_meter *meter, const vdp_picture *picture);

#endif
