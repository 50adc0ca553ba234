/* One entrant's figures at this moment. The cards and the CSV both show these. */
#ifndef PANEL_READING_H
#define PANEL_READING_H

#include "engine/aim/analysis/cost.h"
#include "engine/aim/analysis/shot.h"
#include "engine/replay/spell.h"
#include "game/panel/view.h"

typedef struct {
    uint8_t method;
    const aim_grid *grid; /* NULL if the method is no radar */
    bool resized;
    point velocity;       /* pixels a tick */
    aim_shot shot;        /* against the point aimed at, which lead moves */
    double speed_excess;  /* per cent over the speed asked for */
    double hit_rate;      /* per cent; 0 until a flight is over */
    const aim_cost *cost; /* NULL for a grid that fits no Z80, and in a build without SDCC */
} lab_reading;

/* The entrant must be on. */
lab_reading lab_read(const lab_view *view, int entrant);

/* A row for each entrant that is on; docs/lab.md lists the columns. */
void lab_spell_csv(text_sink csv, const lab_view *view);

/* By LAB_FLOWN and the rest. Ends with NULL. */
extern const char *const lab_path_names[LAB_PATH_COUNT + 1];

#endif
