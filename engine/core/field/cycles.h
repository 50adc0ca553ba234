/* What the field's work costs a Z80, in cycles with the MSX's wait states. Calls from another bank
 * are counted in. tests/kernels/test_field_cycles.c fails if any work takes longer. */
#ifndef CORE_FIELD_CYCLES_H
#define CORE_FIELD_CYCLES_H

#include "engine/core/field/field.h"

#define CYCLES_FOR(count, each) ((uint16_t)((uint16_t)(count) * (each)))

enum {
    /* field_tick */
    CYCLES_BEGIN_PICTURE = 1780,
    CYCLES_FINISH_PICTURE = 2100,
    CYCLES_EMPTY = 5000,
    CYCLES_STEP_POOL = 1400,
    CYCLES_STEP_BULLET = 229,
    CYCLES_STEP_OVER_GRID = 8,
    FIELD_BULLET_LOAD = 116, /* what a bullet adds to field.load */
    CYCLES_PARK = 64,
    CYCLES_NOTE_PARKED = 144,
    CYCLES_SWEEP_POOL = 800,
    CYCLES_SWEEP = 620,
    CYCLES_NEAR_TARGET = 1460,
    CYCLES_CROSSING = 1560,
    CYCLES_FEEL_LATE = 900,
    CYCLES_SKY_LAYER = 320,
    CYCLES_SKY_MARK = 160,
    CYCLES_LASERS = 2100,
    CYCLES_END_LASER = 1800,
    CYCLES_LASER_LINE = 2440,
    CYCLES_STRAIGHT_CELL = 56,
    CYCLES_SLANT = 600,
    CYCLES_SLANTED_STEP = 224,
    CYCLES_COVER = 400,
    CYCLES_COVER_NEW_FRAME = 1400,
    CYCLES_COVER_TOUCH = 300,
    CYCLES_OVERLAY_RUN = 110,
    CYCLES_OVERLAY_TILE = 23,

    /* field_present */
    CYCLES_PRESENT = 630,
    CYCLES_SEND = 14600,
    CYCLES_OPEN_OR_CLOSE = 350,
    CYCLES_SEND_CELL = 18,
    CYCLES_SEND_HOLE = 220,
    CYCLES_WRITE_RUN = 190,
    CYCLES_WRITE_TILE = 29,
    CYCLES_SEND_LENS = 2260,

    /* field_work */
    CYCLES_WORK = 950,
    CYCLES_LOADING = 1900,
    CYCLES_LOAD_TILE = 4150,
    CYCLES_DISSOLVE_TILE = 2500,
    CYCLES_ORDER = 420,
    CYCLES_FIRE = 2650,
    CYCLES_FIRE_BULLET = 420,
    CYCLES_STEP_ASIDE = 70,
    CYCLES_BE_LATE = 270,
    CYCLES_CATCH_UP = 80,
    CYCLES_SEARCH = 2750,
    CYCLES_SEARCH_SLOT = 23,
    CYCLES_STEER_BULLET = 910,
    CYCLES_AIM_BULLET = 4100,
    CYCLES_SPLIT_BULLET = 3600
};

/* For field_fill_this_frame: the parts of field.load that a tick does not count as its own, less a
 * margin for rounding. */
#define CYCLES_TO_FILL                                                                             \
    (CYCLES_SEND + CYCLES_FINISH_PICTURE - CYCLES_STEP_POOL - 2 * CYCLES_STEP_BULLET)

/* The most that a piece of a tick can take. */
enum {
    MOST_CYCLES_TO_FEEL = CYCLES_NEAR_TARGET + CYCLES_CROSSING + CYCLES_COVER_TOUCH,
    MOST_CYCLES_TO_SWEEP = CYCLES_SWEEP_POOL + FIELD_SWEEP_LIMIT * CYCLES_SWEEP,
    MOST_CYCLES_TO_BE_LATE = CYCLES_FEEL_LATE + CYCLES_COVER_TOUCH,
    MOST_CYCLES_A_BULLET = CYCLES_STEP_BULLET + CYCLES_STEP_OVER_GRID + CYCLES_PARK,

    /* Beside its bullets. Two of those make up for rounding. */
    MOST_CYCLES_TO_STEP = CYCLES_STEP_POOL + FIELD_SWEEP_LIMIT * CYCLES_NOTE_PARKED +
                          2 * MOST_CYCLES_A_BULLET + MOST_CYCLES_TO_BE_LATE
};

#endif
