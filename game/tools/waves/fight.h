/* A boss or a mid-boss, while its lines are read. */
#ifndef WAVES_FIGHT_H
#define WAVES_FIGHT_H

#include "game/play/stage_format.h"

#include <glib.h>

typedef struct {
    int text_line; /* of its boss or midboss line; 0 if there has been none */
    bool is_midboss;
    bool is_sound; /* that line had no mistake */
    int line;      /* of the scenery, at which it stops */
    asset_id tune;
    int seconds; /* for a phase that gives none */
    guint first_phase;
    bool has_vital_parts;

    asset_id picture;  /* or 0 */
    GByteArray *cells; /* the picture's frames, and then those that wipes have added */
    int columns;
    int rows;
    int frames;      /* in the picture's file */
    int first_frame; /* of its first phase */
    int last_frame;  /* of its latest */
    int blank_frame; /* from which it is wiped in, or 0 */

    /* These carry on from one phase to the next. */
    asset_handle sky;
    int x;
    int y;

    stage_place arrival;
    stage_place death;
} fight_draft;

#endif
