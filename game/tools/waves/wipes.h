/* Wipes: a boss's picture coming or going tile by tile. Each step is one more frame of the picture,
 * made of the same tiles, so the game has only to show frames. */
#ifndef WAVES_WIPES_H
#define WAVES_WIPES_H

#include "game/tools/waves/builder.h"

enum {
    WIPE_UP, /* the way in which the edge moves */
    WIPE_DOWN,
    WIPE_LEFT,
    WIPE_RIGHT,
    WIPE_INWARD,
    WIPE_OUTWARD,
    WIPE_SCATTER,
    WIPE_CRUMBLE, /* upward, with a ragged edge */
    WIPE_SINK,    /* from here on the tiles move, a cell at a step */
    WIPE_SPLIT,
    WIPE_COUNT
};

typedef struct {
    int way;
    bool appears;
    int frame; /* the whole picture */
} wipe;

int wipe_steps(const fight_draft *fight, int way);

/* Adds the picture as it is after `step` steps, from 0 to wipe_steps, and returns its frame. */
int wipe_add_frame(fight_draft *fight, wipe change, int step);

#endif
