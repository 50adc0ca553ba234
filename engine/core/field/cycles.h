/* What the field's work costs a Z80, in cycles with the MSX's wait states. Calls from another bank
 * are counted in. tests/kernels/test_field_cycles.c fails if any work takes longer. */
#ifndef CORE_FIELD_CYCLES_H
#define CORE_FIELD_CYCLES_H

#include <stdint.h>

#define CYCLES_FOR(count, each) ((uint16_t)((uint16_t)(count) * (each)))

enum {
    /* field_tick */
    CYCLES_BEGIN_PICTURE = 1400,
    CYCLES_FINISH_PICTURE = 1780,
    CYCLES_EMPTY = 4830,
    CYCLES_STEP_POOL = 1220,
    CYCLES_STEP_BULLET = 229,
    CYCLES_STEP_OVER_GRID = 8,
    FIELD_BULLET_LOAD = 116, /* what a bullet adds to field.load */
    CYCLES_PARK = 64,
    CYCLES_NOTE_PARKED = 144,
    CYCLES_SWEEP_POOL = 700,
    CYCLES_SWEEP = 620,
    CYCLES_NEAR_TARGET = 1420,
    CYCLES_CROSSING = 1500,
    CYCLES_SKY_LAYER = 320,
    CYCLES_SKY_MARK = 160,
    CYCLES_LASERS = 1900,
    CYCLES_END_LASER = 1800,
    CYCLES_LASER_LINE = 2400,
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
    CYCLES_WORK = 820,
    CYCLES_LOADING = 1900,
    CYCLES_LOAD_TILE = 4150,
    CYCLES_DISSOLVE_TILE = 2500,
    CYCLES_ORDER = 420,
    CYCLES_FIRE = 2450,
    CYCLES_FIRE_BULLET = 420,
    CYCLES_STEP_ASIDE = 70,
    CYCLES_BE_LATE = 270,
    CYCLES_CATCH_UP = 80,
    CYCLES_SEARCH = 2400,
    CYCLES_SEARCH_SLOT = 23,
    CYCLES_STEER_BULLET = 910,
    CYCLES_AIM_BULLET = 4100,
    CYCLES_SPLIT_BULLET = 3600
};

#endif
