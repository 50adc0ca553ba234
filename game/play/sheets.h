/* The sprite patterns from SLOT_STAGE on. A stage's waves have one set of them, and each fight has
 * another. A set is loaded a pattern at a time, while no enemy is on screen. */
#ifndef PLAY_SHEETS_H
#define PLAY_SHEETS_H

#include "game/play/stage_format.h"

typedef struct {
    stage_place next; /* the id of the sheet being loaded; 0 when all are */
    uint8_t loaded;   /* patterns of that sheet */
    uint8_t slot;
} sheets_state;

extern sheets_state sheets;

/* `list` is of asset ids, and ends with 0. */
void sheets_begin(stage_place list);

/* Loads a pattern, if the budget allows. True once there are no more. */
bool sheets_load_next(void);

/* For a scene's enter. */
void sheets_load_all(void);

#endif
